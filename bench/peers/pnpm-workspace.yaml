# A workspace of its own, so that installing Pegroom never fetches the peers.
ignoreScripts: true
updateNotifier: false
