from django.dispatch import Signal

# Sent with `account_id`, a string, outside any transaction: the account has been suspended, or it is about
# to be erased. It can come more than once.
withdrawn = Signal()
