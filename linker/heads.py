"""The small models that sit on the encoders. The ranker fits only the encoder that it was trained on."""

from dataclasses import dataclass
from pathlib import Path

from index.encoder import ID_FILE
from index.errors import LaytermError
from linker.mcn.ranker import Ranker
from linker.ner.tagger import Tagger

OWN_HEADS = "heads"  # in the data folder
SHIPPED = Path(__file__).parent / "weights"


@dataclass(frozen=True)
class Heads:
    encoder_id: str
    tagger: Tagger
    ranker: Ranker

    @classmethod
    def load(cls, encoder_id: str, own: Path | None = None) -> "Heads":
        """The operator's own where they suit the encoder, or else the shipped ones."""
        for folder in filter(None, (own, SHIPPED)):
            if (folder / ID_FILE).exists() and (folder / ID_FILE).read_text().strip() == encoder_id:
                return cls(encoder_id, Tagger.load(folder), Ranker.load(folder))
        raise LaytermError(f"Nothing has been trained for the encoder {encoder_id}. Run: layterm train")

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        self.tagger.save(folder)
        self.ranker.save(folder)
        (folder / ID_FILE).write_text(f"{self.encoder_id}\n")
