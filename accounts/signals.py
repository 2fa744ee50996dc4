from django.dispatch import Signal

# Sent with `account_id`, outside any transaction, once an account can no longer sign in: it has been
# suspended, or it is about to be erased.
withdrawn = Signal()
