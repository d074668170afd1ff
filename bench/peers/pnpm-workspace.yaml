# A workspace of its own, so that installing Pegroom never fetches the peers.
verifyDepsBeforeRun: install
ignoreScripts: true
updateNotifier: false
