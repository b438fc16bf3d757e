#!/bin/sh
# mock_engine.sh FAULT FOLDER [ENGINE]: a UCI engine that commits FAULT when told to go. It notes its process ids in
# FOLDER/pids and what it hears in FOLDER/heard. Once it has committed the fault, later starts become ENGINE.
fault=$1
folder=$2
echo $$ >>"$folder/pids"
[ -n "$3" ] && [ -e "$folder/done" ] && exec "$3"

while read -r line; do
  echo "$line" >>"$folder/heard"
  case $line in
  uci)
    printf 'id name Mock\033[2J \351\r\noption name Style type combo default Solid var Solid var Very Risky\r\n'
    printf 'option name Skill Level type spin default 20 min 0 max 20\r\nuciok\r\n'
    ;;
  isready) echo readyok ;;
  quit) exit ;;
  go*)
    # A child of its own, which holds the pipes open too.
    sleep 600 &
    echo $! >>"$folder/pids"
    : >"$folder/done"
    case $fault in
    illegal) echo 'bestmove a1a1}' ;;
    none) echo 'bestmove (none)' ;;
    crash) exit 3 ;;
    hang) wait ;;
    late) sleep 0.3 && echo 'bestmove a1a8' ;;
    flood) while :; do echo 'info string thinking'; done ;;
    mate)
      echo 'info depth 7 multipv 1 score mate 1 nodes 9 pv a1a8'
      echo 'info depth 6 multipv 2 score cp 50 pv a1a2'
      echo 'info depth 8 score cp 3 upperbound pv a1a8'
      echo 'info depth 8 currmove a1a8'
      echo 'bestmove a1a8 ponder g8h8'
      ;;
    esac
    ;;
  esac
done
