"""The small models that sit on the encoder, and so belong to one encoder."""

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
        heads = (own and cls.find(encoder_id, own)) or cls.find(encoder_id, SHIPPED)
        if not heads:
            raise LaytermError(f"Nothing has been trained for the encoder {encoder_id}. Run: layterm train")
        return heads

    @classmethod
    def find(cls, encoder_id: str, folder: Path) -> "Heads | None":
        if (folder / ID_FILE).exists() and (folder / ID_FILE).read_text().strip() == encoder_id:
            return cls(encoder_id, Tagger.load(folder), Ranker.load(folder))
        return None

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        self.tagger.save(folder)
        self.ranker.save(folder)
        (folder / ID_FILE).write_text(f"{self.encoder_id}\n")
