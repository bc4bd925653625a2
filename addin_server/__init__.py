"""The doors to Zhupi. Owns settings and files; the command line is the public surface."""

__all__: list[str] = []
