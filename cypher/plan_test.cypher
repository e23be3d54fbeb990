RETURN (size(<<source>>) > 0) = <<wanted>> AS verdict
