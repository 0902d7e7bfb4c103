# What only a messaging channel says. Model-written. Keep each {placeholder}.
titles: "You can also reply: {titles}"
title: “{title}”
file: That is your word list as a CSV file. In Anki, choose File, then Import.
no_file: "I can't send a file here, so this is your whole list:"
