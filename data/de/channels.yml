# What only a messaging channel says. Model-written. Keep each {placeholder}.
titles: "Sie können auch antworten: {titles}"
title: „{title}“
file: Das ist Ihre Wortliste als CSV-Datei. Wählen Sie in Anki „Datei“ und dann „Importieren“.
no_file: "Hier kann ich keine Datei senden. Das ist Ihre ganze Liste:"
