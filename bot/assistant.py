"""Put the assistant together from its settings, and take it down again."""

import asyncio
import gc
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import cast

from threadpoolctl import threadpool_limits

from actions.runtime import use_tutor
from bot.database import ServerDatabase
from bot.dialogue.agent import Dialogue
from bot.dialogue.featurizers import EncoderFeaturizer
from bot.dialogue.model import ensure_model
from bot.dialogue.tracker_store import FoldingTrackerStore
from bot.gateway import Gateway
from bot.settings import Settings
from bot.shared import MemoryShared, RedisShared, Shared
from linker.documents.sharing import SharingLinker
from tutor import Tutor

SWEEP_SECONDS = 600
# A thread busy with a long text hands the interpreter back this often. A short turn needs it dozens of times.
SWITCH_SECONDS = 0.0002

log = logging.getLogger(__name__)


class Assistant:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._linker = cast(SharingLinker, SharingLinker.open(settings.home, settings.server.approved_only))
        self._tutor = Tutor(self._linker, settings.tutor, settings.home)
        self.database = ServerDatabase(self._tutor.engine)
        use_tutor(self._tutor)
        EncoderFeaturizer.encoder = self._linker.general_encoder
        trackers = FoldingTrackerStore(self.database, settings.tutor.conversation_minutes)
        self._dialogue = Dialogue(ensure_model(settings, self._linker.folder), trackers)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Gateway]:
        gc.freeze()  # spares every later collection the libraries' objects
        sys.setswitchinterval(SWITCH_SECONDS)
        threadpool_limits(1)  # turns run in parallel, and idle BLAS threads would spin on their cores
        redis_url = self.settings.server.redis_url
        shared: Shared = RedisShared(redis_url) if redis_url else MemoryShared()
        await shared.recall("start")  # a wrong address should fail now, not at the first message
        sweeper = asyncio.create_task(self._sweep())
        try:
            yield Gateway(self.settings, self._linker, self._dialogue, shared)
        finally:
            sweeper.cancel()
            await shared.close()

    async def _sweep(self) -> None:
        while True:
            try:
                await asyncio.to_thread(self.database.delete_expired)
                await asyncio.to_thread(self._tutor.erase_idle)
            except Exception:
                log.exception("Cannot delete expired conversations and learners")
            await asyncio.sleep(SWEEP_SECONDS)
