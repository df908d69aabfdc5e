"""The forecast on the Play tab: a card, and a line for the damage panel's corner."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.chart import Chart, Plot
from woundbook_gui.kit.widgets.labels import ElidedLabel, Paragraph
from woundbook_gui.kit.widgets.layouts import add, boxed, column, row
from woundbook_gui.kit.widgets.settling import held
from woundbook_gui.parts.forecast.forecaster import Forecaster
from woundbook_gui.session.document import Document
from woundbook_rules.forecast.question import has_outlook

if TYPE_CHECKING:
    from woundbook_rules.forecast.outlook import Outlook

MOST_FACTS = 3


class ForecastLine(ElidedLabel):
    def __init__(self, document: Document) -> None:
        super().__init__(tone="muted")
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._document = document
        self._forecaster = Forecaster.of(document)
        self._forecaster.updated.connect(self._refresh)
        document.changed.connect(self._follow)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._forecaster.follow(self._document)

    def _follow(self) -> None:
        if self.isVisible():
            self._forecaster.follow(self._document)

    def _refresh(self) -> None:
        if outlook := self._forecaster.outlook:
            from woundbook_rules.forecast.wording import headline

            self.set(headline(outlook), "danger" if outlook.in_danger else "muted")
        else:
            self.set("")


class ForecastCard(Card):
    """Hidden unless the selected creature has something to foresee."""

    def __init__(self, document: Document) -> None:
        super().__init__("If nothing is done")
        self._document = document
        self._forecaster = Forecaster.of(document)
        self.shows = ElidedLabel(role="small")
        self.story = Paragraph()
        self.chart = Chart("Forecast", height=104)
        self.basis = Paragraph(role="small")
        self._facts = [(ElidedLabel(role="small"), ElidedLabel(role="heading")) for _ in range(MOST_FACTS)]
        self._boxes = [boxed(column(*labels, spacing=0)) for labels in self._facts]
        add(self.header, self.shows)
        add(self.body, self.story, (self.chart, 1), row(*self._boxes, spacing=12), self.basis)
        self.body.addStretch()
        self._forecaster.updated.connect(self._refresh)
        document.changed.connect(self._follow)
        self._refresh()
        if not self._wanted():
            self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._forecaster.follow(self._document)

    def _wanted(self) -> bool:
        being = self._document.selected
        return being is not None and has_outlook(being)

    def _follow(self) -> None:
        if self.isVisible():
            self._forecaster.follow(self._document)
        with held(self.parentWidget()):
            self.setVisible(self._wanted())

    def _refresh(self) -> None:
        if outlook := self._forecaster.outlook:
            self._show(outlook)
            return
        self.story.set(self._forecaster.excuse)
        self.shows.set("")
        self.chart.set(Plot())
        self.chart.show()  # it keeps its room, so that the page does not jump when the outlook comes
        for part in (*self._boxes, self.basis):
            part.hide()

    def _show(self, outlook: "Outlook") -> None:
        from woundbook_gui.parts.forecast.plots import mending_plot, neglect_plot
        from woundbook_rules.forecast import wording

        self.story.set(wording.story(outlook))
        if outlook.in_danger:
            plot, shows = neglect_plot(outlook), ""
        else:
            plot, shows = mending_plot(outlook), "Chart: in bed, with care" if outlook.obstacle else "Chart: in bed"
        self.chart.set(plot)
        self.chart.setVisible(bool(plot.lines))
        self.shows.set(shows if plot.lines else "")
        facts = wording.facts(outlook)
        for (title, value), fact in zip(self._facts, facts, strict=False):
            title.set(fact.title)
            value.set(fact.value)
        for place, box in enumerate(self._boxes):
            box.setVisible(place < len(facts))
        self.basis.set(wording.basis(outlook))
        self.basis.setVisible(bool(self.basis.text()))
