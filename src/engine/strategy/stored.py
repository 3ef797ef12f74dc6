"""Written by `python -m tools.stored_counts`: each table's `StrategyCard`, as JSON.

The other built-in tables are best played exactly as `classic` is, and share its entry.
"""

CARDS = """
{
"charron":{"lines":[
{"rule":{"move":"buy","draw":"straight_flush","below":4194304,"upcard":{}},"share":0.00223012,"example":"7c 8s Ts Js Qs 8d"},
{"rule":{"move":"buy","draw":"flush","below":1310720,"upcard":{"beats_pair":true}},"share":0.03123803,"example":"3c 6c Tc Js Kc 2d"},
{"rule":{"move":"raise","at_least":1048576},"share":0.49483548,"example":"7c 8d 8h Ts Qc 2d"},
{"rule":{"move":"buy","draw":"open_straight","upcard":{}},"share":0.02327085,"example":"4c 5d 6h 7s Qc 7d"},
{"rule":{"move":"buy","draw":"straight","kept_from":7,"upcard":{"higher":2,"spares_outs":true}},"share":0.01420143,"example":"8c Td Jh Qs Ac 2d"},
{"rule":{"move":"raise","at_least":831488,"upcard":{"highest":8,"matches":true}},"share":0.00858216,"example":"2c 6d Th Ks Ac Td"},
{"rule":{"move":"raise","at_least":833792,"upcard":{"matches":true}},"share":0.00509271,"example":"2c 5d Qh Ks Ac Qd"},
{"rule":{"move":"fold"},"share":0.42054923,"example":"4c 6d 8h Js Kc Ad"}],"cost_percent":0.03208294321626258,
"beginner":{"lines":[
{"rule":{"move":"buy","draw":"flush","below":1245184,"upcard":{}},"share":0.0325284,"example":"2c 4c Ts Jc Kc 8d"},
{"rule":{"move":"raise","at_least":833889,"upcard":{}},"share":0.51941546,"example":"7c 8d 8h Ts Qc 2d"},
{"rule":{"move":"buy","draw":"open_straight","upcard":{}},"share":0.02327085,"example":"4c 5d 6h 7s Qc 7d"},
{"rule":{"move":"fold"},"share":0.4247853,"example":"2c 3d 8h Js Kc Kd"}],"cost_percent":0.32873842437144557,
"beginner":null}},
"classic":{"lines":[
{"rule":{"move":"raise","at_least":1048576},"share":0.49882261,"example":"7c 8d 8h Ts Qc 2d"},
{"rule":{"move":"raise","at_least":831488,"upcard":{"highest":8,"matches":true}},"share":0.01012058,"example":"5c 7d Th Ks Ac 7h"},
{"rule":{"move":"raise","at_least":833792,"upcard":{"matches":true}},"share":0.00621263,"example":"4c 5d Qh Ks Ac Kd"},
{"rule":{"move":"raise","at_least":834048,"upcard":{"higher":4}},"share":0.00774909,"example":"5c Td Qh Ks Ac 3d"},
{"rule":{"move":"fold"},"share":0.47709509,"example":"2c 5d 8h Js Kc 5h"}],"cost_percent":0.0002249828594582446,
"beginner":{"lines":[
{"rule":{"move":"raise","at_least":1048576},"share":0.49882261,"example":"7c 8d 8h Ts Qc 2d"},
{"rule":{"move":"raise","at_least":833792,"upcard":{"matches":true}},"share":0.01002037,"example":"3c 5d Qh Ks Ac 3d"},
{"rule":{"move":"raise","at_least":834048,"upcard":{"higher":4}},"share":0.00774909,"example":"5c Td Qh Ks Ac 3d"},
{"rule":{"move":"fold"},"share":0.48340793,"example":"2c 5d 8h Js Kc 7d"}],"cost_percent":0.04239647593854797,
"beginner":null}}}
"""
