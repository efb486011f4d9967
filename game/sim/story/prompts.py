"""Decides which tutorial prompt one player sees."""

from msgspec import Struct, field


class PromptRegistry(Struct):
    """Counts the zones a duck is in, by prompt. The newest prompt shows until its last zone is left."""

    zones: dict[str, int] = field(default_factory=dict)  # newest last
    announced: str | None = None

    @property
    def showing(self) -> str | None:
        return next(reversed(self.zones), None)

    def enter(self, prompt: str) -> None:
        self.zones[prompt] = self.zones.pop(prompt, 0) + 1

    def leave(self, prompt: str) -> None:
        self.zones[prompt] -= 1
        if not self.zones[prompt]:
            del self.zones[prompt]
