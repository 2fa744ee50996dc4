import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone

from accounts import usernames

MAX_DISPLAY_NAME = 40
MAX_DEVICE = 100
MAX_EMAIL = 254


class Accounts(BaseUserManager["Account"]):
    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.get(username_key=usernames.key(username or ""))

    def create_superuser(self, username: str, password: str | None = None) -> "Account":
        username = usernames.tidy(username)
        account = self.model(username=username, display_name=username, is_staff=True, is_superuser=True)
        account.set_password(password)
        account.save(using=self._db)
        return account

    def is_bot(self, id: str) -> bool:
        """Ask it after `active.hold`, and the answer stands until the transaction ends."""
        return self.filter(id=id, is_bot=True).exists()

    def verified_at(self, email: str) -> models.QuerySet["Account"]:
        """Those that have verified an address, the latest to sign in first."""
        return self.filter(email=email, email_verified=True).order_by("-last_login")

    def signing_in_as(self, name: str) -> models.QuerySet["Account"]:
        """By a username, which never has an @, or by a verified address."""
        name = usernames.tidy(name)
        return (
            self.verified_at(name.lower()) if "@" in name else self.filter(username_key=usernames.key(name))
        )

    def locked(self, id: uuid.UUID) -> "Account | None":
        """Changes to one account take turns. Rows that only refer to it are not held up."""
        return self.select_for_update(no_key=True).filter(id=id, is_active=True).first()


class Account(AbstractBaseUser, PermissionsMixin):
    """A player. Events name one only by its id."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # Null for a guest.
    username = models.CharField(  # noqa: DJ001
        max_length=usernames.MAX_USERNAME, unique=True, null=True, validators=[usernames.validate]
    )
    username_key = models.TextField(unique=True, null=True, editable=False)  # noqa: DJ001
    display_name = models.CharField(max_length=MAX_DISPLAY_NAME)
    # In lower case. Not unique: refusing an address would tell that it has an account.
    email = models.EmailField(max_length=MAX_EMAIL, blank=True, db_index=True)
    email_verified = models.BooleanField(default=False)
    # It replaces a verified address once it has been verified itself.
    pending_email = models.EmailField(max_length=MAX_EMAIL, blank=True, db_default="", default="")
    is_active = models.BooleanField("active", default=True, help_text="Untick to suspend the account.")
    is_staff = models.BooleanField("staff", default=False, help_text="Whether it can sign in to the admin.")
    is_bot = models.BooleanField("bot", db_default=False, default=False, editable=False)
    # Keyed hashes of the network addresses that it last signed in from.
    familiar_addresses = models.JSONField(default=list, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    USERNAME_FIELD = "username"
    objects: ClassVar[Accounts] = Accounts()

    def __str__(self) -> str:
        return self.display_name

    def save(self, **options: Any) -> None:
        self.username_key = usernames.key(self.username) if self.username else None
        if "username" in (fields := options.get("update_fields") or ()):
            options["update_fields"] = [*fields, "username_key"]
        super().save(**options)

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def email_to_verify(self) -> str:
        return self.pending_email if self.email_verified else self.email


class Token(models.Model):
    """One device's sign-in. Only a hash of the token is kept."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    digest = models.BinaryField(unique=True)
    device = models.CharField(max_length=MAX_DEVICE, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(default=timezone.now)


class MailedCode(models.Model):
    """Proof of having read a mail to the account's address. Only a hash of the code is kept."""

    class Purpose(models.TextChoices):
        VERIFY = "verify"
        RESET = "reset"

    digest = models.UUIDField(primary_key=True)
    account = models.ForeignKey(Account, models.CASCADE, related_name="codes")
    purpose = models.CharField(max_length=6, choices=Purpose)
    expires_at = models.DateTimeField(db_index=True)
