"""The programs and snippets that learners are shown."""
