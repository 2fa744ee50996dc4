"""What each client needs, and Debian's package for it."""

from scripts.clients import ANNOTATIONS
from tests.support import debian

PACKAGES = {
    "java": "default-jdk-headless",
    "javac": "default-jdk-headless",
    "node": "nodejs",
    "npm": "npm",
    ANNOTATIONS: "libjakarta-annotation-api-java",
}


def require(*needs):
    for need in needs:
        debian.require(need, PACKAGES[need])
