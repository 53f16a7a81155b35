class InputError(ValueError):
    """Bad input. The message names the field, the value and the fix.

    Attributes:
        field: The path of the field at fault, such as ``player[1].level``, if one is. Lists count from 1 there.
    """

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
