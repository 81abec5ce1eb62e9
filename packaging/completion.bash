# shellcheck shell=bash
# Completion for mpistep and mpistep-exec. Commands and options come from the program's own --help.

# Prints the left column of one section of a --help, a row to a line.
_mpistep_rows() {
    local section=$1
    shift
    "$@" --help 2>/dev/null | sed -n "/^$section:\$/,/^\$/ { s/^  \([^ ]\)/\1/; T; s/  .*//; p; }"
}

_mpistep_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "${COMP_WORDS[COMP_CWORD]}")
}

# With nothing on offer, bash completes file names.
_mpistep() {
    local program=${COMP_WORDS[0]} previous=${COMP_WORDS[COMP_CWORD - 1]} rows
    COMPREPLY=()
    if [[ $program == *-exec ]]; then
        rows=$(_mpistep_rows options "$program" && _mpistep_rows options "${program%-exec}" run)
    elif ((COMP_CWORD == 1)); then
        _mpistep_offer "$(_mpistep_rows commands "$program") --help --version"
        return
    else
        rows=$(_mpistep_rows options "$program" "${COMP_WORDS[1]}")
    fi
    if [[ $previous == --platform ]]; then
        _mpistep_offer "$("${program%-exec}" platform | sed '/^$/,$d; s/ .*//')"
    elif [[ ${COMP_WORDS[COMP_CWORD]} == -* ]]; then
        _mpistep_offer "$(grep -oE '(^| )-[^ ,]+' <<<"$rows") --help"
    fi
}

complete -o default -o bashdefault -F _mpistep mpistep mpistep-exec
