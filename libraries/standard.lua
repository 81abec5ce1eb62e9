-- The default. It has no rules, so every collective uses its standard algorithm, which is right for every legal call.

library { title = "the standard library" }
