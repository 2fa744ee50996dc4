"""What makes a match checkable by anyone. No Django."""
