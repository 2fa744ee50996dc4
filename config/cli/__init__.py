"""The `daifugo` command and the local process supervisor."""
