"""The outside: command line, server, Rasa components, channels and the web widget."""
