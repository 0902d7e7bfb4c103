"""The parsers of untrusted files, which run in a process of their own.

That process loads this folder as a top-level package, so that it starts without the linker's libraries.
Its modules therefore import each other relatively, and nothing else of Layterm.
"""
