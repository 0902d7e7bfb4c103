"""Run this package's actions as Rasa's action server would, without the server."""

from typing import Any

from rasa_sdk.executor import ActionExecutor
from rasa_sdk.interfaces import ActionExecutionRejection


class InProcessActions:
    def __init__(self) -> None:
        self._executor = ActionExecutor()
        self._executor.register_package("actions")

    async def run(self, call: Any) -> dict[str, Any] | None:
        """The action's events and responses; None if it declined to run."""
        try:
            return await self._executor.run(call)
        except ActionExecutionRejection:
            return None
