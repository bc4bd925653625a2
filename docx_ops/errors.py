"""What can go wrong. Each message is one sentence for the user."""


class ZhupiError(Exception):
    """Base of every error that is meant to be shown as it is. The commonest have a `code`, for translating them."""

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code


class FileError(ZhupiError):
    """A file cannot be read or written."""


class EditError(ZhupiError):
    """An edit is refused, and with it the whole list."""


class ProofError(ZhupiError):
    """A redline failed its own proof and was thrown away."""
