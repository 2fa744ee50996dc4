import re

from tests.support.callers import Caller

PASSWORD = "eight stops the trick"
NEW_PASSWORD = "three of spades wins"


def sign_up(caller, username, password=PASSWORD, **more):
    """Upgrades a guest in place, or gives a caller with no token a new account."""
    reply = caller.ok("POST", "/accounts", {"username": username, "password": password, **more})
    caller.token, caller.id = reply["token"], reply["account"]["id"]
    return caller


def sign_in(username, password=PASSWORD, caller=None, **more):
    caller = caller or Caller()
    reply = caller.ok("POST", "/tokens", {"username": username, "password": password, **more})
    caller.token, caller.id = reply["token"], reply["account"]["id"]
    return caller


def codes_in(text):
    """The mailed codes in a mail's body or a server's log, oldest first."""
    return re.findall(r"^    (\w{4}-\w{4}-\w{4}-\w{4})\r?$", text, re.MULTILINE)
