# Completions for arcano in fish, written by `arcano completion fish`.
function __arcano_candidates
    set -l current (commandline -ct)
    set -l option (string match -r -- '^--[^=]+=' $current)
    # arcano expands the variables on the line, so it must see them.
    set -l variables
    for name in (commandline -cp | string match -ra -- '\$[A-Za-z_]\w*' | string sub -s 2)
        set -a variables "$name=$$name"
    end
    for line in (env $variables _ARCANO_COMPLETE=fish arcano (commandline -opc)[2..] "$current" 2>/dev/null)
        if string match -q -r '^\t' -- $line
            __fish_complete_path (string replace -r -- '^--[^=]+=' '' "$current") | string replace -r -- '^' "$option"
        else
            printf '%s%s\n' "$option" $line
        end
    end
end
complete -c arcano -f -k -a '(__arcano_candidates)'
