# An outside bot that drops a bomb and waits on it. It keeps what it is sent in the file `heard`.
tick=0
while read -r line; do
    printf '%s\n' "$line" >>heard
    case $line in
    *'"hello"'*) echo '{"name":"bomber"}' ;;
    *'"state"'*) echo "{\"tick\":$((tick += 1)),\"bomb\":true}" ;;
    esac
done
