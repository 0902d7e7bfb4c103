"""What to say: safety, lessons, quizzes and the learner's words."""
