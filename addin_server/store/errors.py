"""What the store refuses. Each has its HTTP status."""

from docx_ops import ZhupiError


class NotFoundError(ZhupiError):
    pass


class TooManyError(ZhupiError):
    pass


class ConflictError(ZhupiError):
    pass
