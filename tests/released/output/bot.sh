# usage: sh bot.sh N
# A bot for boom-jam whose moves depend only on the tick and N, so that results can be compared.
echo 0:fixed
read -r _
while read -r state; do
    case $state in *'"isFinished":true'*) break ;; esac
    tick=${state#*'"tick":'}
    tick=${tick%%[!0-9]*}
    case $(((tick + $1) % 7)) in
    0) action=bomb ;;
    1 | 2) action=left ;;
    3) action=up ;;
    4) action=down ;;
    *) action=right ;;
    esac
    echo "$tick:$action"
done
