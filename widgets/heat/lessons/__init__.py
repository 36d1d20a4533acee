"""The course, its lessons and the drills of the quiz."""
