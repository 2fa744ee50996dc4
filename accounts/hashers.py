from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2(Argon2PasswordHasher):
    """Django's own takes 100 MiB and eight threads for each sign-in, which would hold up play."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
