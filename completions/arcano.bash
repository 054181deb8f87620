# Completions for arcano in bash, written by `arcano completion bash`.
_arcano() {
    local value description current=${COMP_WORDS[COMP_CWORD]}
    COMPREPLY=()
    while IFS=$'\t' read -r value description; do
        if [[ -z $value ]]; then
            # macOS's bash 3.2 has no compopt.
            compopt -o default 2>/dev/null || while IFS= read -r value; do
                COMPREPLY+=("$(printf %q "$value")")
            done < <(compgen -f -- "$2")
        elif [[ $current == [\"\']* ]]; then
            COMPREPLY+=("$value")
        else
            COMPREPLY+=("$(printf %q "$value")")
        fi
    done < <(
        # arcano expands the variables on the line, so it must see them.
        _arcano_rest=$COMP_LINE _arcano_variable='\$\{?([A-Za-z_][A-Za-z0-9_]*)(.*)'
        while [[ $_arcano_rest =~ $_arcano_variable ]]; do
            export "${BASH_REMATCH[1]}"
            _arcano_rest=${BASH_REMATCH[2]}
        done
        _ARCANO_COMPLETE=bash arcano "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null
    )
}
complete -F _arcano arcano
