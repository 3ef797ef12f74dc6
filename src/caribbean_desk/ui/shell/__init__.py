"""What holds the features together: the application, its loop, navigation and the self-test."""
