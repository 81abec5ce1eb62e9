# Reads Chrome trace JSON as a viewer does, and prints each arrow with the slices that its ends lie in.
def nanoseconds: . * 1000 | round;

def slices_around($point):
    reduce (.[] | select(.tid == $point.tid and .ts < $point.ts)) as $event ([];
        if $event.ph == "B" then . + [$event.name]
        elif $event.ph == "E" then .[:-1]
        elif $event.ph == "X" and $point.ts < $event.ts + ($event.dur | nanoseconds) then . + [$event.name]
        else . end) | join(" > ");

(.traceEvents | map(select(.name == "thread_name") | {(.tid | tostring): .args.name}) | add) as $threads
| .traceEvents | map(select(.ph != "M") | .ts |= nanoseconds) | . as $events
| if group_by(.tid) | any(map(.ts) | . != unique) then error("a thread's times do not rise") else . end
| if map(select(.ph == "B")) | length != ($events | map(select(.ph == "E")) | length)
  then error("a slice is not closed") else . end
| map(select(.ph == "s" or (.ph == "f" and .bp == "e"))) | group_by(.id)[]
| if .[0].ph != "s" or .[0].ts >= (.[1].ts // infinite) then error("an arrow points backwards") else . end
| .[0].cat + ": " + (map(. as $point | "\($threads[.tid | tostring]) \($events | slices_around($point))") | join("  ==>  "))
