packages:
  - packages/*
  - apps/*

# Lets `npm start` and `npm test` work from a fresh clone: pnpm installs before it runs a script.
verifyDepsBeforeRun: install
updateNotifier: false
