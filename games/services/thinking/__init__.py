"""The thinker: the one worker that holds the search kernel, and so moves `master` and reviews matches."""
