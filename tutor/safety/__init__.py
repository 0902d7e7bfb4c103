"""Whether a message needs help before it needs a lesson."""

from tutor.safety.assessment import Advice, Assessment, Urgency
from tutor.safety.assessor import Safety

__all__ = ["Advice", "Assessment", "Safety", "Urgency"]
