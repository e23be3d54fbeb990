WITH <<source>>, [<<options>>] AS options
RETURN [i IN range(1, size(options)) WHERE any(b IN options[i - 1] WHERE b IN <<source>>) = <<wanted>>] AS choices
