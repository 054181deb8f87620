# Completions for arcano in PowerShell, written by `arcano completion powershell`.
Register-ArgumentCompleter -Native -CommandName arcano -ScriptBlock {
    param($current, $command, $cursor)
    $words = foreach ($element in $command.CommandElements | Select-Object -Skip 1) {
        if ($element.Extent.EndOffset -ge $cursor) { break }
        $text = if ($element.Value -is [string]) { $element.Value } else { $element.Extent.Text }
        # Only variables are expanded: a $(command) is never run.
        if ($element.Extent.Text -match '^[^''(`]*\$[^(`]*$') { $text = $ExecutionContext.InvokeCommand.ExpandString($text) }
        $text
    }
    # The words go in a variable and the answers come as JSON, so that no quoting or code page can change them.
    $env:_ARCANO_COMPLETE = 'powershell'
    $env:_ARCANO_WORDS = (@($words) + $current.Trim("'", '"')) -join "`n"
    try { $lines = arcano 2>$null } finally { $env:_ARCANO_COMPLETE = $env:_ARCANO_WORDS = $null }
    $option = if ($current -match '^--[^=]+=') { $Matches[0] } else { '' }
    foreach ($line in $lines) {
        $value, $description = ($line | ConvertFrom-Json) -split "`t", 2
        if (-not $value) { return }  # With no answer, PowerShell completes a path.
        $text = $option + $value
        if ($text -match '[^\w+=:./-]') {
            $text = "'" + [Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($text) + "'"
        }
        [Management.Automation.CompletionResult]::new($text, $value, 'ParameterValue', "$description ")
    }
}
