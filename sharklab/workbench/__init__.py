"""Find my bug: the code box, the verdict, and the other ways from a wrong answer to its cause."""
