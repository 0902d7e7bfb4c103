"""The Rasa agent. Importing this package first makes Rasa itself safe to import."""

import os

from bot.dialogue.without_tensorflow import stand_in_for_tensorflow

os.environ["RASA_TELEMETRY_ENABLED"] = "false"  # and with it Sentry
stand_in_for_tensorflow()
