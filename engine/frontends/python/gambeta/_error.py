import json


class GambetaError(ValueError):
    """What every refusal raises. As a string it is the explanation, in English."""

    code: str
    """A stable name for the cause, such as "api.game_over"."""
    text: dict[str, str]
    """The explanation by language: "en" and "es"."""

    @classmethod
    def _from_json(cls, refusal: str) -> "GambetaError":
        message = json.loads(refusal)["message"]
        error = cls(message["text"]["en"])
        error.code, error.text = message["code"], message["text"]
        return error
