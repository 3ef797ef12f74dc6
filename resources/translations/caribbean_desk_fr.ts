<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>CaribbeanDesk</name>
    <message>
      <source>The details are in {log}</source>
      <translation>Les détails sont dans {log}</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Une erreur est survenue</translation>
    </message>
    <message>
      <source>Your saved game is intact.</source>
      <translation>Votre partie enregistrée est intacte.</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <source>This session keeps the rules it began with. The new ones start with the next.</source>
      <translation>Cette session garde ses règles de départ. Les nouvelles s’appliqueront à la suivante.</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historique</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistiques</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Entraînement</translation>
    </message>
    <message>
      <source>Calculator</source>
      <translation>Calculateur</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Réglages</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Aide</translation>
    </message>
    <message>
      <source>Export hands…</source>
      <translation>Exporter les mains…</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Plein écran</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Export hands</source>
      <translation>Exporter les mains</translation>
    </message>
    <message>
      <source>There is no finished hand to export yet.</source>
      <translation>Il n’y a pas encore de main terminée à exporter.</translation>
    </message>
    <message>
      <source>Every finished hand goes into one file, a line each, oldest first.</source>
      <translation>Toutes les mains terminées vont dans un fichier, une par ligne, la plus ancienne en premier.</translation>
    </message>
    <message>
      <source>For a spreadsheet</source>
      <translation>Pour un tableur</translation>
    </message>
    <message>
      <source>As JSON</source>
      <translation>En JSON</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>Export en cours…</translation>
    </message>
    <message>
      <source>{path} could not be written: {problem}</source>
      <translation>Impossible d’écrire {path} : {problem}</translation>
    </message>
    <message>
      <source>Your hands are saved in {path}</source>
      <translation>Vos mains sont enregistrées dans {path}</translation>
    </message>
    <message>
      <source>that is the name of the game's own save file</source>
      <translation>c’est le nom de la sauvegarde du jeu</translation>
    </message>
    <message>
      <source>Upcard: {card}</source>
      <translation>Carte visible : {card}</translation>
    </message>
    <message>
      <source>Dealer</source>
      <translation>Croupier</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Vous</translation>
    </message>
    <message>
      <source>Hidden until the showdown</source>
      <translation>Cachées jusqu’à l’abattage</translation>
    </message>
    <message>
      <source>Swapped {old} for {new}</source>
      <translation>{old} échangé contre {new}</translation>
    </message>
    <message>
      <source>Finished hands</source>
      <translation>Mains terminées</translation>
    </message>
    <message>
      <source>All sessions</source>
      <translation>Toutes les sessions</translation>
    </message>
    <message>
      <source>Session</source>
      <translation>Session</translation>
    </message>
    <message>
      <source>{table}, {player} with {friend}</source>
      <translation>{table}, {player} avec {friend}</translation>
    </message>
    <message>
      <source>Hands: {hands}</source>
      <translation>Mains : {hands}</translation>
    </message>
    <message>
      <source>That hand has been erased in another window.</source>
      <translation>Cette main a été effacée dans une autre fenêtre.</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Précédente</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Suivante</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Revoir</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>La donne</translation>
    </message>
    <message>
      <source>The showdown</source>
      <translation>L’abattage</translation>
    </message>
    <message>
      <source>Moment</source>
      <translation>Moment</translation>
    </message>
    <message>
      <source>Copy as a line</source>
      <translation>Copier en une ligne</translation>
    </message>
    <message>
      <source>Your options</source>
      <translation>Vos options</translation>
    </message>
    <message>
      <source>Hand {number}</source>
      <translation>Main {number}</translation>
    </message>
    <message>
      <source>Where the net came from</source>
      <translation>D’où vient le net</translation>
    </message>
    <message>
      <source>The command caribbean-desk replay plays such a line again.</source>
      <translation>La commande caribbean-desk replay rejoue une telle ligne.</translation>
    </message>
    <message>
      <source>A room's hand cannot be copied: the deck would show your friend's discard.</source>
      <translation>Une main de salon ne se copie pas : le paquet révélerait l’écart de votre ami.</translation>
    </message>
    <message>
      <source>The hand is copied, as a line for caribbean-desk replay.</source>
      <translation>La main est copiée, en une ligne pour caribbean-desk replay.</translation>
    </message>
    <message>
      <source>The cards dealt</source>
      <translation>Les cartes reçues</translation>
    </message>
    <message>
      <source>Decisions</source>
      <translation>Décisions</translation>
    </message>
    <message>
      <source>Luck of the showdown</source>
      <translation>Chance à l’abattage</translation>
    </message>
    <message>
      <source>‹ Back</source>
      <translation>‹ Retour</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>face down</source>
      <translation>face cachée</translation>
    </message>
    <message>
      <source>{card}, chosen to swap</source>
      <translation>{card}, à échanger</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Date</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Table</translation>
    </message>
    <message>
      <source>Your cards</source>
      <translation>Vos cartes</translation>
    </message>
    <message>
      <source>Ante</source>
      <translation>Mise</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>Décision</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Issue</translation>
    </message>
    <message>
      <source>Net</source>
      <translation>Net</translation>
    </message>
    <message>
      <source>Luck</source>
      <translation>Chance</translation>
    </message>
    <message>
      <source>Skill</source>
      <translation>Habileté</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Coût</translation>
    </message>
    <message>
      <source>not counted</source>
      <translation>non comptée</translation>
    </message>
    <message>
      <source>with {friend}</source>
      <translation>avec {friend}</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>Optimal</translation>
    </message>
    <message>
      <source>{value}, its pick</source>
      <translation>{value}, son choix</translation>
    </message>
    <message>
      <source>Mean net</source>
      <translation>Net moyen</translation>
    </message>
    <message>
      <source>Ace-king</source>
      <translation>As-roi</translation>
    </message>
    <message>
      <source>{hand}: {odds} to 1</source>
      <translation>{hand} : {odds} pour 1</translation>
    </message>
    <message>
      <source>{line}, bonus {prize}</source>
      <translation>{line}, bonus {prize}</translation>
    </message>
    <message>
      <source>Bet</source>
      <translation>Relance</translation>
    </message>
    <message>
      <source>Raise</source>
      <comment>the stake</comment>
      <translation>Relance</translation>
    </message>
    <message>
      <source>Fee</source>
      <translation>Achat</translation>
    </message>
    <message>
      <source>EXACT counts every deal. BASIC is an estimate, from {worlds} samples.</source>
      <translation>EXACT compte toutes les donnes. BASIC est une estimation, sur {worlds} tirages.</translation>
    </message>
    <message>
      <source>≠ BASIC disagrees. Its pick ({action}) gives up {cost}.</source>
      <translation>≠ BASIC n’est pas d’accord. Son choix ({action}) coûte {cost}.</translation>
    </message>
    <message>
      <source>The value of each option</source>
      <translation>La valeur de chaque option</translation>
    </message>
    <message>
      <source>Counting the house edge…</source>
      <translation>Calcul de l’avantage de la banque…</translation>
    </message>
    <message>
      <source>The house edge has not been counted.</source>
      <translation>L’avantage de la banque n’a pas été calculé.</translation>
    </message>
    <message>
      <source>The house edge could not be counted.</source>
      <translation>L’avantage de la banque n’a pas pu être calculé.</translation>
    </message>
    <message>
      <source>Count it</source>
      <translation>Calculer</translation>
    </message>
    <message>
      <source>This table favours the player, by {share} of the ante.</source>
      <translation>Cette table avantage le joueur, de {share} de la mise.</translation>
    </message>
    <message>
      <source>House edge with best play: {share} of the ante.</source>
      <translation>Avantage de la banque en jouant au mieux : {share}.</translation>
    </message>
    <message>
      <source>Its bonus favours the player.</source>
      <translation>Son bonus avantage le joueur.</translation>
    </message>
    <message>
      <source>Estimated EV</source>
      <translation>Espérance est.</translation>
    </message>
    <message>
      <source>Skill is against BASIC on this one deal. It measures one decision, not expertise: even the best play can score badly.</source>
      <translation>L’habileté vous compare à BASIC sur cette seule donne. Elle juge une décision, pas un niveau : le meilleur coup peut y perdre.</translation>
    </message>
    <message>
      <source>You chose: {played}. Best on average: {best}.</source>
      <translation>Votre choix : {played}. Le meilleur : {best}.</translation>
    </message>
    <message>
      <source>You chose: {played}. Nothing does better on average.</source>
      <translation>Votre choix : {played}. Rien ne fait mieux en moyenne.</translation>
    </message>
    <message>
      <source>You: {mine}
Dealer: {dealer}</source>
      <translation>Vous : {mine}
Croupier : {dealer}</translation>
    </message>
    <message>
      <source>Session over</source>
      <translation>Session terminée</translation>
    </message>
    <message>
      <source>Luck runs from 1 to 10. Skill is in chips per hand, against BASIC.</source>
      <translation>La chance va de 1 à 10. L’habileté est en jetons par main, comparée à BASIC.</translation>
    </message>
    <message>
      <source>Final balance</source>
      <translation>Solde final</translation>
    </message>
    <message>
      <source>Hands</source>
      <translation>Mains</translation>
    </message>
    <message>
      <source>Mean luck</source>
      <translation>Chance moy.</translation>
    </message>
    <message>
      <source>Skill per hand</source>
      <translation>Habileté par main</translation>
    </message>
    <message>
      <source>You finish ahead by {lead}.</source>
      <translation>Vous terminez en tête, de {lead}.</translation>
    </message>
    <message>
      <source>{friend} finishes ahead by {lead}.</source>
      <translation>{friend} termine en tête, de {lead}.</translation>
    </message>
    <message>
      <source>You finish level.</source>
      <translation>Vous terminez à égalité.</translation>
    </message>
    <message>
      <source>Open a table file…</source>
      <translation>Ouvrir un fichier de table…</translation>
    </message>
    <message>
      <source>Any ante, and a bonus of a fifth.</source>
      <translation>Mise libre, bonus d’un cinquième.</translation>
    </message>
    <message>
      <source>Whole chips, and a one-chip side bet.</source>
      <translation>Jetons entiers, mise annexe d’un jeton.</translation>
    </message>
    <message>
      <source>You may buy one card.</source>
      <translation>Achat d’une carte.</translation>
    </message>
    <message>
      <source>No buying.</source>
      <translation>Sans achat.</translation>
    </message>
    <message>
      <source>Host here</source>
      <translation>Choisir</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <source>Sit down</source>
      <translation>S’asseoir</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Open a table file</source>
      <translation>Ouvrir un fichier de table</translation>
    </message>
    <message>
      <source>Balance: {balance} · Hands: {hands}</source>
      <translation>Solde : {balance} · Mains : {hands}</translation>
    </message>
    <message>
      <source>A hand is in play</source>
      <translation>Une main est en cours</translation>
    </message>
    <message>
      <source>What is a hand worth?</source>
      <translation>Que vaut une main ?</translation>
    </message>
    <message>
      <source>Best play: {action}</source>
      <translation>Meilleur coup : {action}</translation>
    </message>
    <message>
      <source>No qualify</source>
      <translation>Non qualifié</translation>
    </message>
    <message>
      <source>Win</source>
      <translation>Gain</translation>
    </message>
    <message>
      <source>Tie</source>
      <translation>Égalité</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>Perte</translation>
    </message>
    <message>
      <source>Chances</source>
      <translation>Probabilités</translation>
    </message>
    <message>
      <source>The dealer shows the {upcard}.</source>
      <translation>Carte visible du croupier : {upcard}.</translation>
    </message>
    <message>
      <source>Your card {number}: {card}</source>
      <translation>Votre carte {number} : {card}</translation>
    </message>
    <message>
      <source>Best</source>
      <comment>the best card to swap</comment>
      <translation>Le meilleur</translation>
    </message>
    <message>
      <source>Chosen</source>
      <comment>the card chosen to swap</comment>
      <translation>Votre choix</translation>
    </message>
    <message>
      <source>Drills</source>
      <translation>Exercices</translation>
    </message>
    <message>
      <source>Choose with ↑ and ↓</source>
      <translation>Choisissez avec ↑ et ↓</translation>
    </message>
    <message>
      <source>To correct</source>
      <translation>À corriger</translation>
    </message>
    <message>
      <source>Corrected</source>
      <translation>Corrigées</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>Réponses</translation>
    </message>
    <message>
      <source>Passed</source>
      <translation>Réussies</translation>
    </message>
    <message>
      <source>Latest answer: ✓ passed, ✗ missed.</source>
      <translation>Dernière réponse : ✓ réussie, ✗ manquée.</translation>
    </message>
    <message>
      <source>{topic}: not tried yet</source>
      <translation>{topic} : pas encore essayé</translation>
    </message>
    <message>
      <source>{topic}: passed</source>
      <translation>{topic} : réussi</translation>
    </message>
    <message>
      <source>{topic}: missed</source>
      <translation>{topic} : manqué</translation>
    </message>
    <message>
      <source>The deck</source>
      <translation>Le paquet</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Désactivé</translation>
    </message>
    <message>
      <source>On</source>
      <translation>Activé</translation>
    </message>
    <message>
      <source>Bonus</source>
      <translation>Bonus</translation>
    </message>
    <message>
      <source>That ante can be read in two ways: press Enter in its box to say which.</source>
      <translation>Cette mise se lit de deux façons : appuyez sur Entrée dans sa case pour choisir.</translation>
    </message>
    <message>
      <source>Type an ante such as {example}, with two decimals at most.</source>
      <translation>Saisissez une mise comme {example}, avec deux décimales au plus.</translation>
    </message>
    <message>
      <source>The ante must be more than zero.</source>
      <translation>La mise doit être supérieure à zéro.</translation>
    </message>
    <message>
      <source>My mistakes</source>
      <translation>Mes erreurs</translation>
    </message>
    <message>
      <source>Small pairs</source>
      <translation>Petites paires</translation>
    </message>
    <message>
      <source>Flush draws</source>
      <translation>Tirages couleur</translation>
    </message>
    <message>
      <source>Straight draws</source>
      <translation>Tirages quinte</translation>
    </message>
    <message>
      <source>Hands that you misplayed at the table, the costliest first. Each comes back until you get it right.</source>
      <translation>Les mains mal jouées à la table, les plus coûteuses d’abord. Chacune revient jusqu’à ce que vous la réussissiez.</translation>
    </message>
    <message>
      <source>Ace-king high against each upcard: the closest calls in the game. Your other three cards matter.</source>
      <translation>As-roi contre chaque carte visible : les décisions les plus serrées du jeu. Vos trois autres cartes comptent.</translation>
    </message>
    <message>
      <source>Pairs from twos to sevens. They look weak, but are they?</source>
      <translation>Les paires de deux à sept. Elles semblent faibles, mais le sont-elles ?</translation>
    </message>
    <message>
      <source>Four cards of one suit, alone or with something to fall back on.</source>
      <translation>Quatre cartes de la même couleur, seules ou avec un jeu de repli.</translation>
    </message>
    <message>
      <source>Four cards to a straight, alone or with something to fall back on.</source>
      <translation>Quatre cartes vers une quinte, seules ou avec un jeu de repli.</translation>
    </message>
    <message>
      <source>By upcard</source>
      <translation>Par carte visible</translation>
    </message>
    <message>
      <source>By pair</source>
      <translation>Par paire</translation>
    </message>
    <message>
      <source>By kind of draw</source>
      <translation>Par type de tirage</translation>
    </message>
    <message>
      <source>Draw alone</source>
      <translation>Tirage seul</translation>
    </message>
    <message>
      <source>Open-ended</source>
      <translation>Bilatéral</translation>
    </message>
    <message>
      <source>Inside</source>
      <translation>Ventral</translation>
    </message>
    <message>
      <source>With ace-king</source>
      <translation>Avec as-roi</translation>
    </message>
    <message>
      <source>With a pair</source>
      <translation>Avec une paire</translation>
    </message>
    <message>
      <source>An answer passes if it gives up no more than {share} of the ante against the best play.</source>
      <translation>Une réponse est réussie si elle ne coûte pas plus de {share} de la mise par rapport au meilleur coup.</translation>
    </message>
    <message>
      <source>Ante {amount}</source>
      <translation>Mise {amount}</translation>
    </message>
    <message>
      <source>Best play</source>
      <translation>Meilleur coup</translation>
    </message>
    <message>
      <source>Close enough</source>
      <translation>Assez proche</translation>
    </message>
    <message>
      <source>Not this time</source>
      <translation>Pas cette fois</translation>
    </message>
    <message>
      <source>You chose: {played}. It gives up {cost}, or {share} of the ante. Best: {best}.</source>
      <translation>Votre choix : {played}. Il coûte {cost}, soit {share} de la mise. Le meilleur : {best}.</translation>
    </message>
    <message>
      <source>Hands like this one will come up more often.</source>
      <translation>Les mains de ce genre reviendront plus souvent.</translation>
    </message>
    <message>
      <source>Corrected. At the table you chose: {action}.</source>
      <translation>Corrigée. À la table, vous aviez choisi : {action}.</translation>
    </message>
    <message>
      <source>This hand will come back. At the table you chose: {action}.</source>
      <translation>Cette main reviendra. À la table, vous aviez choisi : {action}.</translation>
    </message>
    <message>
      <source>The card {card} is there twice.</source>
      <translation>La carte {card} figure deux fois.</translation>
    </message>
    <message>
      <source>That is too many: five cards, then the upcard.</source>
      <translation>C’est trop : cinq cartes, puis la carte visible.</translation>
    </message>
    <message>
      <source>“{word}” is not a card. Write a rank and a suit (c, d, h or s), as in 10h.</source>
      <translation>« {word} » n’est pas une carte. Écrivez 2 à 10, J, Q, K ou A, puis c (♣), d (♦), h (♥) ou s (♠).</translation>
    </message>
    <message>
      <source>Your computer is the host, so your friend will have to wait until you open the game again. The cards and the stakes are kept.</source>
      <translation>Votre ordinateur héberge le salon : votre ami devra attendre que vous rouvriez le jeu. Les cartes et les enjeux sont conservés.</translation>
    </message>
    <message>
      <source>Stay</source>
      <translation>Rester</translation>
    </message>
    <message>
      <source>Quit while hosting?</source>
      <translation>Quitter en hébergeant un salon ?</translation>
    </message>
    <message>
      <source>Host</source>
      <comment>a name</comment>
      <translation>Hôte</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>Invité</translation>
    </message>
    <message>
      <source>It is your move in the room.</source>
      <translation>C’est à vous de jouer dans le salon.</translation>
    </message>
    <message>
      <source>{friend} is here.</source>
      <translation>{friend} est là.</translation>
    </message>
    <message>
      <source>{friend} is waiting for you.</source>
      <translation>{friend} vous attend.</translation>
    </message>
    <message>
      <source>Go to the room</source>
      <translation>Aller au salon</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Votre nom</translation>
    </message>
    <message>
      <source>What your friend will see</source>
      <translation>Ce que verra votre ami</translation>
    </message>
    <message>
      <source>On the same network</source>
      <translation>Même réseau</translation>
    </message>
    <message>
      <source>Elsewhere</source>
      <translation>Ailleurs</translation>
    </message>
    <message>
      <source>Where is your friend?</source>
      <translation>Où est votre ami ?</translation>
    </message>
    <message>
      <source>Host a room</source>
      <translation>Héberger un salon</translation>
    </message>
    <message>
      <source>The same network is the same Wi-Fi or router. You can change this later.</source>
      <translation>Le même réseau, c’est le même Wi-Fi ou la même box. Vous pourrez changer d’avis.</translation>
    </message>
    <message>
      <source>Pick a table</source>
      <translation>Choisissez une table</translation>
    </message>
    <message>
      <source>Your computer will hold the deck, and must be on while you play.</source>
      <translation>Votre ordinateur détiendra le paquet, et devra rester allumé pendant le jeu.</translation>
    </message>
    <message>
      <source>Join a room</source>
      <translation>Rejoindre un salon</translation>
    </message>
    <message>
      <source>Invite or room code</source>
      <translation>Invitation ou code du salon</translation>
    </message>
    <message>
      <source>The host's address, if you were given one</source>
      <translation>L’adresse de l’hôte, si on vous en a donné une</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Rejoindre</translation>
    </message>
    <message>
      <source>Copy the details</source>
      <translation>Copier les détails</translation>
    </message>
    <message>
      <source>Join this room?</source>
      <translation>Rejoindre ce salon ?</translation>
    </message>
    <message>
      <source>Nothing is contacted until you press Join.</source>
      <translation>Rien n’est contacté avant que vous appuyiez sur Rejoindre.</translation>
    </message>
    <message>
      <source>Paste what your friend sent</source>
      <translation>Collez ce que votre ami a envoyé</translation>
    </message>
    <message>
      <source>The whole message will do. On the same network, the code alone is enough.</source>
      <translation>Le message entier convient. Sur le même réseau, le code seul suffit.</translation>
    </message>
    <message>
      <source>Looking for the host…</source>
      <translation>Recherche de l’hôte…</translation>
    </message>
    <message>
      <source>Copied. It holds no code or other secret.</source>
      <translation>Copié. Ce texte ne contient ni code ni autre secret.</translation>
    </message>
    <message>
      <source>Opening the room…</source>
      <translation>Ouverture du salon…</translation>
    </message>
    <message>
      <source>Only another copy of the game on this computer can join.</source>
      <translation>Seul un autre exemplaire du jeu sur cet ordinateur peut rejoindre le salon.</translation>
    </message>
    <message>
      <source>A friend on this network can join with the code alone.</source>
      <translation>Un ami sur ce réseau peut vous rejoindre avec le code seul.</translation>
    </message>
    <message>
      <source>Announcing the room on this network. The invite works already.</source>
      <translation>Annonce du salon sur ce réseau. L’invitation fonctionne déjà.</translation>
    </message>
    <message>
      <source>A friend on this network needs the invite: the code is not enough.</source>
      <translation>Un ami sur ce réseau a besoin de l’invitation : le code ne suffit pas.</translation>
    </message>
    <message>
      <source>Let your friend host, or use a VPN such as Tailscale, or a server.</source>
      <translation>Laissez votre ami héberger, ou utilisez un VPN comme Tailscale, ou un serveur.</translation>
    </message>
    <message>
      <source>You can also forward TCP port {port} by hand.</source>
      <translation>Vous pouvez aussi rediriger le port TCP {port} à la main.</translation>
    </message>
    <message>
      <source>Asking your router for a port. Wait before you send the invite.</source>
      <translation>Demande d’un port à votre box. Attendez avant d’envoyer l’invitation.</translation>
    </message>
    <message>
      <source>This computer has a public address, which is in the invite.</source>
      <translation>Cet ordinateur a une adresse publique, qui figure dans l’invitation.</translation>
    </message>
    <message>
      <source>Your router has opened a port: the invite works from anywhere.</source>
      <translation>Votre box a ouvert un port : l’invitation fonctionne de partout.</translation>
    </message>
    <message>
      <source>Your router did not answer. Its UPnP and NAT-PMP may be turned off.</source>
      <translation>Votre box n’a pas répondu. UPnP et NAT-PMP y sont peut-être désactivés.</translation>
    </message>
    <message>
      <source>Your router refused to open a port.</source>
      <translation>Votre box a refusé d’ouvrir un port.</translation>
    </message>
    <message>
      <source>Your router has no public address (carrier or double NAT), so no port on it can be reached.</source>
      <translation>Votre box n’a pas d’adresse publique (NAT d’opérateur ou double NAT) : aucun de ses ports n’est joignable.</translation>
    </message>
    <message>
      <source>A friend on your VPN can join with the invite.</source>
      <translation>Un ami sur votre VPN peut vous rejoindre avec l’invitation.</translation>
    </message>
    <message>
      <source>A friend with IPv6 can join, if your router lets them in.</source>
      <translation>Un ami en IPv6 peut vous rejoindre, si votre box le laisse entrer.</translation>
    </message>
    <message>
      <source>The invite also has {address}, untested.</source>
      <translation>L’invitation contient aussi {address}, sans vérification.</translation>
    </message>
    <message>
      <source>Host to get a code for your friend, or join with theirs. You play one dealer.</source>
      <translation>Hébergez pour obtenir un code à donner, ou rejoignez avec celui de votre ami. Vous jouez contre le même croupier.</translation>
    </message>
    <message>
      <source>With {friend}</source>
      <translation>Avec {friend}</translation>
    </message>
    <message>
      <source>Waiting for your friend</source>
      <translation>En attente de votre ami</translation>
    </message>
    <message>
      <source>You host</source>
      <translation>Vous hébergez</translation>
    </message>
    <message>
      <source>You are the guest</source>
      <translation>Vous êtes invité</translation>
    </message>
    <message>
      <source>expires {time}</source>
      <translation>expire le {time}</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>À vous</translation>
    </message>
    <message>
      <source>Open in another window</source>
      <translation>Ouvert dans une autre fenêtre</translation>
    </message>
    <message>
      <source>Forget</source>
      <translation>Oublier</translation>
    </message>
    <message>
      <source>The room closes for good, and the stakes of an unfinished hand go back.</source>
      <translation>Le salon ferme pour de bon, et les mises d’une main inachevée sont rendues.</translation>
    </message>
    <message>
      <source>You have a hand to finish. If you give up your seat now, your friend is not told and will go on waiting for you.</source>
      <translation>Vous avez une main à finir. Si vous renoncez à votre place maintenant, votre ami n’en saura rien et continuera de vous attendre.</translation>
    </message>
    <message>
      <source>You give up your seat for good.</source>
      <translation>Vous renoncez définitivement à votre place.</translation>
    </message>
    <message>
      <source>Your finished hands stay in your history.</source>
      <translation>Vos mains terminées restent dans votre historique.</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>Le garder</translation>
    </message>
    <message>
      <source>Forget this room?</source>
      <translation>Oublier ce salon ?</translation>
    </message>
    <message>
      <source>The host's firewall may be blocking the game: ask them to allow Caribbean Desk. If you are on different networks, they must choose “Elsewhere” and send the new invite. You can also host instead, or use a VPN or a server.</source>
      <translation>Le pare-feu de l’hôte bloque peut-être le jeu : demandez-lui d’autoriser Caribbean Desk. Si vous êtes sur des réseaux différents, il doit choisir « Ailleurs » et envoyer la nouvelle invitation. Vous pouvez aussi héberger vous-même, ou utiliser un VPN ou un serveur.</translation>
    </message>
    <message>
      <source>There is no invite or code here. A code has three groups of four.</source>
      <translation>Il n’y a ici ni invitation ni code. Un code compte trois groupes de quatre caractères.</translation>
    </message>
    <message>
      <source>The code is mistyped. Check each character.</source>
      <translation>Le code est mal saisi. Vérifiez chaque caractère.</translation>
    </message>
    <message>
      <source>This text holds more than one code. Paste only one.</source>
      <translation>Ce texte contient plusieurs codes. N’en collez qu’un.</translation>
    </message>
    <message>
      <source>The invite is mistyped or cut short. Copy it again, whole.</source>
      <translation>L’invitation est mal saisie ou tronquée. Copiez-la de nouveau, en entier.</translation>
    </message>
    <message>
      <source>Write the address as 192.168.1.20 or example.org:27183.</source>
      <translation>Écrivez l’adresse ainsi : 192.168.1.20 ou example.org:27183.</translation>
    </message>
    <message>
      <source>Another program is using that port. Choose another, or none.</source>
      <translation>Un autre programme utilise ce port. Choisissez-en un autre, ou aucun.</translation>
    </message>
    <message>
      <source>This computer cannot listen on that address and port.</source>
      <translation>Cet ordinateur ne peut pas écouter sur cette adresse et ce port.</translation>
    </message>
    <message>
      <source>Too many rooms are open. Forget one first.</source>
      <translation>Trop de salons sont ouverts. Oubliez-en un d’abord.</translation>
    </message>
    <message>
      <source>The host has no such room. Ask for a new invite.</source>
      <translation>L’hôte n’a pas ce salon. Demandez une nouvelle invitation.</translation>
    </message>
    <message>
      <source>The host has this room, but not at this address.</source>
      <translation>L’hôte a ce salon, mais pas à cette adresse.</translation>
    </message>
    <message>
      <source>The room is full: both seats are taken.</source>
      <translation>Le salon est complet : les deux places sont prises.</translation>
    </message>
    <message>
      <source>The room has been closed.</source>
      <translation>Le salon a été fermé.</translation>
    </message>
    <message>
      <source>The room has expired, after seven days with no move.</source>
      <translation>Le salon a expiré, après sept jours sans un coup joué.</translation>
    </message>
    <message>
      <source>The host's room has a different code. Ask for it again.</source>
      <translation>Le salon de l’hôte a un autre code. Redemandez-le.</translation>
    </message>
    <message>
      <source>Too many wrong codes were tried. Wait a minute.</source>
      <translation>Trop de codes erronés ont été essayés. Attendez une minute.</translation>
    </message>
    <message>
      <source>The host does not know this seat. Ask for a new room.</source>
      <translation>L’hôte ne connaît pas cette place. Demandez un nouveau salon.</translation>
    </message>
    <message>
      <source>Your two games speak different versions. Update the older.</source>
      <translation>Vos deux jeux sont de versions incompatibles. Mettez à jour le plus ancien.</translation>
    </message>
    <message>
      <source>The host has too many connections. Try again in a moment.</source>
      <translation>L’hôte a trop de connexions. Réessayez dans un instant.</translation>
    </message>
    <message>
      <source>The host's computer cannot save the game.</source>
      <translation>L’ordinateur de l’hôte ne peut pas enregistrer la partie.</translation>
    </message>
    <message>
      <source>The host could not read a message.</source>
      <translation>L’hôte n’a pas pu lire un message.</translation>
    </message>
    <message>
      <source>A message was too large.</source>
      <translation>Un message était trop long.</translation>
    </message>
    <message>
      <source>That was too fast for the host. Try again.</source>
      <translation>C’était trop rapide pour l’hôte. Réessayez.</translation>
    </message>
    <message>
      <source>A message came out of turn.</source>
      <translation>Un message est arrivé hors de son tour.</translation>
    </message>
    <message>
      <source>The host cannot be reached. Ask them to open the game.</source>
      <translation>L’hôte est injoignable. Demandez-lui d’ouvrir le jeu.</translation>
    </message>
    <message>
      <source>No such room was found on this network. Ask for the whole invite.</source>
      <translation>Ce salon est introuvable sur ce réseau. Demandez l’invitation complète.</translation>
    </message>
    <message>
      <source>The host's certificate has changed, so this may be another computer. Ask your friend.</source>
      <translation>Le certificat de l’hôte a changé : c’est peut-être un autre ordinateur. Demandez à votre ami.</translation>
    </message>
    <message>
      <source>The host's answer makes no sense.</source>
      <translation>La réponse de l’hôte est incohérente.</translation>
    </message>
    <message>
      <source>No answer.</source>
      <translation>Pas de réponse.</translation>
    </message>
    <message>
      <source>Nothing is listening there.</source>
      <translation>Rien n’écoute à cette adresse.</translation>
    </message>
    <message>
      <source>There is no route to it.</source>
      <translation>Aucune route n’y mène.</translation>
    </message>
    <message>
      <source>The name is unknown.</source>
      <translation>Ce nom est inconnu.</translation>
    </message>
    <message>
      <source>Something other than this game answered.</source>
      <translation>Autre chose que ce jeu a répondu.</translation>
    </message>
    <message>
      <source>The connection was cut.</source>
      <translation>La connexion a été coupée.</translation>
    </message>
    <message>
      <source>A fresh invite</source>
      <translation>Une nouvelle invitation</translation>
    </message>
    <message>
      <source>Room code</source>
      <translation>Code du salon</translation>
    </message>
    <message>
      <source>Forwarded a port by hand? Your public name or address</source>
      <translation>Port redirigé à la main ? Votre adresse ou nom public</translation>
    </message>
    <message>
      <source>Copy invite</source>
      <translation>Copier l’invitation</translation>
    </message>
    <message>
      <source>Copy code</source>
      <translation>Copier le code</translation>
    </message>
    <message>
      <source>If your firewall asks, allow Caribbean Desk.</source>
      <translation>Si votre pare-feu le demande, autorisez Caribbean Desk.</translation>
    </message>
    <message>
      <source>Play solo meanwhile</source>
      <translation>Jouer seul en attendant</translation>
    </message>
    <message>
      <source>Close the room</source>
      <translation>Fermer le salon</translation>
    </message>
    <message>
      <source>The invite has changed. Copy it and send it again.</source>
      <translation>L’invitation a changé. Copiez-la et renvoyez-la.</translation>
    </message>
    <message>
      <source>A friend who is elsewhere cannot reach you yet.</source>
      <translation>Un ami qui est ailleurs ne peut pas encore vous joindre.</translation>
    </message>
    <message>
      <source>Send your friend the invite: it also says where you are.</source>
      <translation>Envoyez l’invitation à votre ami : elle indique aussi où vous joindre.</translation>
    </message>
    <message>
      <source>Your friend presses Join, and types the code or pastes the invite.</source>
      <translation>Votre ami appuie sur Rejoindre, puis tape le code ou colle l’invitation.</translation>
    </message>
    <message>
      <source>Copied. Paste it in a message to your friend.</source>
      <translation>Copié. Collez-le dans un message à votre ami.</translation>
    </message>
    <message>
      <source>Write the address as 203.0.113.7 or example.org:27183.</source>
      <translation>Écrivez l’adresse ainsi : 203.0.113.7 ou example.org:27183.</translation>
    </message>
    <message>
      <source>Keep waiting</source>
      <translation>Attendre encore</translation>
    </message>
    <message>
      <source>Its code and its invite will admit nobody.</source>
      <translation>Son code et son invitation n’admettront plus personne.</translation>
    </message>
    <message>
      <source>Close this room?</source>
      <translation>Fermer ce salon ?</translation>
    </message>
    <message>
      <source>Your games were saved by a newer version of Caribbean Desk. Install that version to go on. The file has been left as it is:

{path}</source>
      <translation>Vos parties ont été enregistrées par une version plus récente de Caribbean Desk. Installez-la pour continuer. Le fichier est resté tel quel :

{path}</translation>
    </message>
    <message>
      <source>A newer version is needed</source>
      <translation>Il faut une version plus récente</translation>
    </message>
    <message>
      <source>The save file cannot be opened</source>
      <translation>Impossible d’ouvrir la sauvegarde</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>It has been set aside, untouched, in:

{path}</source>
      <translation>Elle a été mise de côté, telle quelle, dans :

{path}</translation>
    </message>
    <message>
      <source>Start afresh</source>
      <translation>Repartir de zéro</translation>
    </message>
    <message>
      <source>There is a backup from {time}.</source>
      <translation>Il existe une copie de secours du {time}.</translation>
    </message>
    <message>
      <source>Restore the backup</source>
      <translation>Restaurer la copie</translation>
    </message>
    <message>
      <source>The save file is damaged</source>
      <translation>La sauvegarde est endommagée</translation>
    </message>
    <message>
      <source>Five cards, then the upcard</source>
      <translation>Cinq cartes, puis la carte visible</translation>
    </message>
    <message>
      <source>Type cards: {example}</source>
      <translation>Tapez des cartes : {example}</translation>
    </message>
    <message>
      <source>Deal a hand at random</source>
      <translation>Distribuer une main au hasard</translation>
    </message>
    <message>
      <source>Upcard</source>
      <translation>Carte visible</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Au hasard</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Effacer</translation>
    </message>
    <message>
      <source>Pick your five cards and the dealer's upcard, or type them, to see the exact value and chances of every option.</source>
      <translation>Choisissez ou tapez vos cinq cartes et la carte visible du croupier, pour voir la valeur exacte et les probabilités de chaque option.</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>vide</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>Votre main</translation>
    </message>
    <message>
      <source>Pick another upcard, or click a card above to change it.</source>
      <translation>Choisissez une autre carte visible, ou cliquez sur une carte ci-dessus pour la changer.</translation>
    </message>
    <message>
      <source>Pick the dealer's upcard.</source>
      <translation>Choisissez la carte visible du croupier.</translation>
    </message>
    <message>
      <source>Pick your card {number} of 5.</source>
      <translation>Choisissez votre carte {number} sur 5.</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Règles</translation>
    </message>
    <message>
      <source>Pay tables</source>
      <translation>Paiements</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Stratégie</translation>
    </message>
    <message>
      <source>Luck and skill</source>
      <translation>Chance et habileté</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Touches</translation>
    </message>
    <message>
      <source>About</source>
      <translation>À propos</translation>
    </message>
    <message>
      <source>{odds} to 1</source>
      <translation>{odds} pour 1</translation>
    </message>
    <message>
      <source>The bonus is a fifth of the ante. It pays this many to 1, and its stake returns.</source>
      <translation>Le bonus vaut un cinquième de la mise. Il paie autant de fois son enjeu, qui est rendu.</translation>
    </message>
    <message>
      <source>The side bet is one chip, which the slot keeps. It pays this many chips.</source>
      <translation>La mise annexe est d’un jeton, jamais rendu. Elle paie ce nombre de jetons.</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <source>Erase…</source>
      <translation>Effacer…</translation>
    </message>
    <message>
      <source>No such hand</source>
      <translation>Aucune main</translation>
    </message>
    <message>
      <source>None of your hands passes all of these filters.</source>
      <translation>Aucune de vos mains ne passe tous ces filtres.</translation>
    </message>
    <message>
      <source>Show every hand</source>
      <translation>Tout afficher</translation>
    </message>
    <message>
      <source>No hands yet</source>
      <translation>Pas encore de main</translation>
    </message>
    <message>
      <source>Every hand that you finish is kept here, with what your decision cost.</source>
      <translation>Chaque main terminée est gardée ici, avec ce que votre décision a coûté.</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Revenir</translation>
    </message>
    <message>
      <source>All tables</source>
      <translation>Toutes les tables</translation>
    </message>
    <message>
      <source>All outcomes</source>
      <translation>Toutes les issues</translation>
    </message>
    <message>
      <source>Mistakes only</source>
      <translation>Erreurs seules</translation>
    </message>
    <message>
      <source>Hands: {found} of {total}</source>
      <translation>Mains : {found} sur {total}</translation>
    </message>
    <message>
      <source>Sort by: {column}</source>
      <translation>Trier par : {column}</translation>
    </message>
    <message>
      <source>Reverse the order</source>
      <translation>Inverser l’ordre</translation>
    </message>
    <message>
      <source>Every finished hand goes for good, whatever the filters show, and with it the statistics and the mistakes kept for practice. Your chips and games in progress stay as they are.

Hands to erase: {hands}</source>
      <translation>Toutes les mains terminées disparaissent pour de bon, quels que soient les filtres, et avec elles les statistiques et les erreurs gardées pour l’entraînement. Vos jetons et vos parties en cours ne changent pas.

Mains à effacer : {hands}</translation>
    </message>
    <message>
      <source>Keep them</source>
      <translation>Les garder</translation>
    </message>
    <message>
      <source>Erase every hand</source>
      <translation>Tout effacer</translation>
    </message>
    <message>
      <source>Erase the history?</source>
      <translation>Effacer l’historique ?</translation>
    </message>
    <message>
      <source>The history is erased.</source>
      <translation>L’historique est effacé.</translation>
    </message>
    <message>
      <source>Table for the drills</source>
      <translation>Table des exercices</translation>
    </message>
    <message>
      <source>Fold</source>
      <translation>Passer</translation>
    </message>
    <message>
      <source>Raise</source>
      <translation>Relancer</translation>
    </message>
    <message>
      <source>Open in the calculator</source>
      <translation>Ouvrir le calculateur</translation>
    </message>
    <message>
      <source>Next hand</source>
      <translation>Main suivante</translation>
    </message>
    <message>
      <source>Start a drill</source>
      <translation>Lancer un exercice</translation>
    </message>
    <message>
      <source>To correct: {count}</source>
      <translation>À corriger : {count}</translation>
    </message>
    <message>
      <source>Passed: {passed} of {all}</source>
      <translation>Réussies : {passed} sur {all}</translation>
    </message>
    <message>
      <source>No chips are at stake in practice.</source>
      <translation>Aucun jeton n’est en jeu à l’entraînement.</translation>
    </message>
    <message>
      <source>What is the best play? Fold, raise, or swap a card (1–5).</source>
      <translation>Quel est le meilleur coup ? Passer, relancer ou échanger une carte (1–5).</translation>
    </message>
    <message>
      <source>What is the best play? Fold or raise.</source>
      <translation>Quel est le meilleur coup ? Passer ou relancer.</translation>
    </message>
    <message>
      <source>Every mistake is corrected</source>
      <translation>Toutes les erreurs sont corrigées</translation>
    </message>
    <message>
      <source>No mistakes to correct</source>
      <translation>Aucune erreur à corriger</translation>
    </message>
    <message>
      <source>When a decision at the table costs you chips, that hand will wait for you here. Meanwhile, the drills deal the hands that matter most.</source>
      <translation>Quand une décision vous coûtera des jetons à la table, la main vous attendra ici. D’ici là, les exercices distribuent les mains qui comptent le plus.</translation>
    </message>
    <message>
      <source>Use our deck</source>
      <translation>Nos cartes</translation>
    </message>
    <message>
      <source>Any folder of PNG files named like 10_of_hearts.png</source>
      <translation>Tout dossier de fichiers PNG nommés comme 10_of_hearts.png</translation>
    </message>
    <message>
      <source>Always</source>
      <translation>Toujours</translation>
    </message>
    <message>
      <source>On request</source>
      <translation>Sur demande</translation>
    </message>
    <message>
      <source>After the hand</source>
      <translation>Après la main</translation>
    </message>
    <message>
      <source>Off</source>
      <comment>animation</comment>
      <translation>Désactivée</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Rapide</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normale</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Lente</translation>
    </message>
    <message>
      <source>On</source>
      <comment>hints</comment>
      <translation>Activées</translation>
    </message>
    <message>
      <source>Off</source>
      <comment>hints</comment>
      <translation>Désactivées</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Celle du système</translation>
    </message>
    <message>
      <source>It stops you before a decision that costs more than this share of the ante.</source>
      <translation>Il vous arrête avant une décision qui coûte plus que cette part de la mise.</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Jeu</translation>
    </message>
    <message>
      <source>Advice</source>
      <translation>Conseil</translation>
    </message>
    <message>
      <source>Tutor</source>
      <translation>Tuteur</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>Animation</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Astuces</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Langue</translation>
    </message>
    <message>
      <source>Two colours</source>
      <translation>Deux couleurs</translation>
    </message>
    <message>
      <source>Four colours</source>
      <translation>Quatre couleurs</translation>
    </message>
    <message>
      <source>Suits</source>
      <translation>Enseignes</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>Choisir un dossier…</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Volume</translation>
    </message>
    <message>
      <source>Muted</source>
      <translation>Coupé</translation>
    </message>
    <message>
      <source>Cards and sound</source>
      <translation>Cartes et son</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Jeu de cartes</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Son</translation>
    </message>
    <message>
      <source>Choose a folder of cards</source>
      <translation>Choisir un dossier de cartes</translation>
    </message>
    <message>
      <source>This folder has no cards named like 10_of_hearts.png, so ours are used.</source>
      <translation>Ce dossier n’a aucune carte nommée comme 10_of_hearts.png : les nôtres sont utilisées.</translation>
    </message>
    <message>
      <source>Missing or broken, so ours are used: {files}</source>
      <translation>Absentes ou illisibles, donc remplacées par les nôtres : {files}</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Héberger</translation>
    </message>
    <message>
      <source>Caribbean Stud poker, for virtual chips</source>
      <translation>Le Caribbean Stud poker, pour des jetons virtuels</translation>
    </message>
    <message>
      <source>Play solo</source>
      <translation>Jouer seul</translation>
    </message>
    <message>
      <source>Play with a friend</source>
      <translation>Jouer à deux</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Sujet</translation>
    </message>
    <message>
      <source>Loading the charts…</source>
      <translation>Chargement des graphiques…</translation>
    </message>
    <message>
      <source>Finish a hand, and you will see here what was luck and what was play.</source>
      <translation>Terminez une main, et vous verrez ici la part de la chance et celle du jeu.</translation>
    </message>
    <message>
      <source>Those hands have been erased in another window.</source>
      <translation>Ces mains ont été effacées dans une autre fenêtre.</translation>
    </message>
    <message>
      <source>Chart of the cost per hand</source>
      <translation>Graphique du coût par main</translation>
    </message>
    <message>
      <source>Cost per hand, in antes</source>
      <translation>Coût par main, en mises</translation>
    </message>
    <message>
      <source>By kind of decision</source>
      <translation>Par type de décision</translation>
    </message>
    <message>
      <source>Hands {first} to {last}</source>
      <translation>Mains {first} à {last}</translation>
    </message>
    <message>
      <source>Costliest mistakes</source>
      <translation>Erreurs les plus chères</translation>
    </message>
    <message>
      <source>None: every decision was the best one.</source>
      <translation>Aucune : chaque décision était la meilleure.</translation>
    </message>
    <message>
      <source>{played}; best: {best}</source>
      <translation>{played} ; mieux : {best}</translation>
    </message>
    <message>
      <source>Mistakes</source>
      <translation>Erreurs</translation>
    </message>
    <message>
      <source>It takes at least {hands} hands to show a trend.</source>
      <translation>Il faut au moins {hands} mains pour dégager une tendance.</translation>
    </message>
    <message>
      <source>Your decisions have cost nothing, from the first hand to the last.</source>
      <translation>Vos décisions n’ont rien coûté, de la première main à la dernière.</translation>
    </message>
    <message>
      <source>The dashed lines are the mean: {earlier} over the first half of these hands, and {later} over the second.</source>
      <translation>Les pointillés marquent la moyenne : {earlier} sur la première moitié de ces mains, {later} sur la seconde.</translation>
    </message>
    <message>
      <source>▼ You are improving.</source>
      <translation>▼ Vous progressez.</translation>
    </message>
    <message>
      <source>No clear trend.</source>
      <translation>Pas de tendance nette.</translation>
    </message>
    <message>
      <source>▲ Your mistakes cost more than they did.</source>
      <translation>▲ Vos erreurs coûtent plus qu’avant.</translation>
    </message>
    <message>
      <source>The band is where a fair deck's count falls in at least {share} of histories this long. The tick is the count expected, and the dot is yours.</source>
      <translation>La bande couvre le compte d’un paquet honnête dans au moins {share} des historiques de cette longueur. Le trait est le compte attendu, le point le vôtre.</translation>
    </message>
    <message>
      <source>Your five cards count as they were dealt, before any swap. The deck is shuffled before every hand, from the system's random source.</source>
      <translation>Vos cinq cartes comptent telles que reçues, avant tout échange. Le paquet est battu avant chaque main, avec la source aléatoire du système.</translation>
    </message>
    <message>
      <source>With fewer than {hands} hands, almost anything can happen by chance.</source>
      <translation>Sur moins de {hands} mains, le hasard permet à peu près tout.</translation>
    </message>
    <message>
      <source>Too early to say</source>
      <translation>Trop tôt pour le dire</translation>
    </message>
    <message>
      <source>Every count lies within the range that chance allows a fair deck.</source>
      <translation>Chaque compte reste dans la plage que le hasard permet à un paquet honnête.</translation>
    </message>
    <message>
      <source>✓ Nothing unusual</source>
      <translation>✓ Rien d’anormal</translation>
    </message>
    <message>
      <source>Counts outside their range: {counts}. With so many counts, a fair deck has one outside in up to one history in ten. Several at once are much rarer.</source>
      <translation>Comptes hors de leur plage : {counts}. Sur tant de comptes, un paquet honnête en a un hors plage jusqu’à une fois sur dix. Plusieurs à la fois, c’est bien plus rare.</translation>
    </message>
    <message>
      <source>⚠ Something stands out</source>
      <translation>⚠ Un écart se remarque</translation>
    </message>
    <message>
      <source>True odds</source>
      <translation>Probabilité</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>Attendu</translation>
    </message>
    <message>
      <source>Seen</source>
      <translation>Observé</translation>
    </message>
    <message>
      <source>Chance allows</source>
      <translation>Plage du hasard</translation>
    </message>
    <message>
      <source>Dealt</source>
      <translation>Main reçue</translation>
    </message>
    <message>
      <source>Dealer qualifies</source>
      <translation>Croupier qualifié</translation>
    </message>
    <message>
      <source>1 in {hands}</source>
      <translation>1 sur {hands}</translation>
    </message>
    <message>
      <source>▲ High</source>
      <translation>▲ Haut</translation>
    </message>
    <message>
      <source>▼ Low</source>
      <translation>▼ Bas</translation>
    </message>
    <message>
      <source>{name}: seen {seen}, chance allows {least} to {most}</source>
      <translation>{name} : observé {seen}, le hasard permet de {least} à {most}</translation>
    </message>
    <message>
      <source>How good your deals were, from 1 to 10.</source>
      <translation>La qualité de vos donnes, de 1 à 10.</translation>
    </message>
    <message>
      <source>In chips, against BASIC on the same deals. It measures decisions' effects, not expertise.</source>
      <translation>En jetons, comparée à BASIC sur les mêmes donnes. Elle juge l’effet des décisions, pas un niveau.</translation>
    </message>
    <message>
      <source>Best decisions</source>
      <translation>Meilleurs coups</translation>
    </message>
    <message>
      <source>The share of hands in which nothing did better on average.</source>
      <translation>La part des mains où rien ne faisait mieux en moyenne.</translation>
    </message>
    <message>
      <source>What your decisions gave up against best play.</source>
      <translation>Ce que vos décisions ont coûté par rapport au meilleur jeu.</translation>
    </message>
    <message>
      <source>Chart of the balance</source>
      <translation>Graphique du solde</translation>
    </message>
    <message>
      <source>Real</source>
      <translation>Réel</translation>
    </message>
    <message>
      <source>Expected with best play</source>
      <translation>Attendu au meilleur jeu</translation>
    </message>
    <message>
      <source>Expected as you played</source>
      <translation>Attendu avec votre jeu</translation>
    </message>
    <message>
      <source>Balance</source>
      <translation>Solde</translation>
    </message>
    <message>
      <source>Net of all sessions</source>
      <translation>Net de toutes les sessions</translation>
    </message>
    <message>
      <source>After hand {number}</source>
      <translation>Après la main {number}</translation>
    </message>
    <message>
      <source>At the start</source>
      <translation>Au départ</translation>
    </message>
    <message>
      <source>Best hand</source>
      <translation>Meilleure main</translation>
    </message>
    <message>
      <source>Biggest win</source>
      <translation>Plus gros gain</translation>
    </message>
    <message>
      <source>What best play would expect from them.</source>
      <translation>Ce qu’en attendrait le meilleur jeu.</translation>
    </message>
    <message>
      <source>What yours gave up against best play.</source>
      <translation>Ce que les vôtres ont coûté.</translation>
    </message>
    <message>
      <source>How the cards still hidden fell for you.</source>
      <translation>L’effet des cartes encore cachées.</translation>
    </message>
    <message>
      <source>Your decisions cost nothing: all of this net is down to the cards.</source>
      <translation>Vos décisions n’ont rien coûté : tout ce net tient aux cartes.</translation>
    </message>
    <message>
      <source>Only the decisions are in your hands. Without their cost, the same luck would have left you at {net}.</source>
      <translation>Seules les décisions dépendent de vous. Sans leur coût, la même chance vous laissait à {net}.</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Résultats</translation>
    </message>
    <message>
      <source>Is the deck fair?</source>
      <translation>Le paquet est-il honnête ?</translation>
    </message>
    <message>
      <source>{hand}: not qualified</source>
      <translation>{hand} : non qualifié</translation>
    </message>
    <message>
      <source>Luck {luck} · Skill {skill}</source>
      <translation>Chance {luck} · Habileté {skill}</translation>
    </message>
    <message>
      <source>Not here yet</source>
      <translation>Pas encore là</translation>
    </message>
    <message>
      <source>Away from the table</source>
      <translation>A quitté la table</translation>
    </message>
    <message>
      <source>Connection lost</source>
      <translation>Connexion perdue</translation>
    </message>
    <message>
      <source>Wants a rematch</source>
      <translation>Demande la revanche</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>A validé</translation>
    </message>
    <message>
      <source>Deciding…</source>
      <translation>Réfléchit…</translation>
    </message>
    <message>
      <source>Posted</source>
      <translation>A misé</translation>
    </message>
    <message>
      <source>Betting…</source>
      <translation>Choisit sa mise…</translation>
    </message>
    <message>
      <source>Swap</source>
      <translation>Échanger</translation>
    </message>
    <message>
      <source>Clear Bets</source>
      <translation>Effacer</translation>
    </message>
    <message>
      <source>Rebet</source>
      <translation>Même mise</translation>
    </message>
    <message>
      <source>Max</source>
      <translation>Max</translation>
    </message>
    <message>
      <source>Nudge</source>
      <translation>Faire signe</translation>
    </message>
    <message>
      <source>Session summary</source>
      <translation>Bilan de la session</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>Distribuer</translation>
    </message>
    <message>
      <source>Rebet &amp; Deal</source>
      <translation>Rejouer</translation>
    </message>
    <message>
      <source>Lock</source>
      <translation>Valider</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Revanche</translation>
    </message>
    <message>
      <source>New session</source>
      <translation>Nouvelle session</translation>
    </message>
    <message>
      <source>Back to the tables</source>
      <translation>Retour aux tables</translation>
    </message>
    <message>
      <source>Dealer qualifies with ace-king or better</source>
      <translation>Le croupier se qualifie avec as-roi ou mieux</translation>
    </message>
    <message>
      <source>‹ Tables</source>
      <translation>‹ Tables</translation>
    </message>
    <message>
      <source>End session</source>
      <translation>Terminer</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Inviter</translation>
    </message>
    <message>
      <source>Dealer's cards</source>
      <translation>Cartes du croupier</translation>
    </message>
    <message>
      <source>Your friend's cards</source>
      <translation>Cartes de votre ami</translation>
    </message>
    <message>
      <source>Your friend</source>
      <translation>Votre ami</translation>
    </message>
    <message>
      <source>Pay table</source>
      <translation>Table des paiements</translation>
    </message>
    <message>
      <source>Your friend has been nudged.</source>
      <translation>Vous avez fait signe à votre ami.</translation>
    </message>
    <message>
      <source>Your friend wants a rematch.</source>
      <translation>Votre ami demande la revanche.</translation>
    </message>
    <message>
      <source>The session is over.</source>
      <translation>La session est terminée.</translation>
    </message>
    <message>
      <source>Choose Fold, Raise or a card to swap (1–5), then Lock.</source>
      <translation>Choisissez Passer, Relancer ou une carte à échanger (1–5), puis Valider.</translation>
    </message>
    <message>
      <source>Raise by twice the ante, or fold.</source>
      <translation>Relancez du double de la mise, ou passez.</translation>
    </message>
    <message>
      <source>Deal posts {posted}. A raise would be {stake} more.</source>
      <translation>Distribuer engage {posted}. Une relance demanderait {stake} de plus.</translation>
    </message>
    <message>
      <source>Now put a chip on the Ante (A).</source>
      <translation>Posez maintenant un jeton sur Mise (A).</translation>
    </message>
    <message>
      <source>Not even the smallest chip can be played. Max bets what is left.</source>
      <translation>Même le plus petit jeton ne peut plus être joué. Max mise ce qui reste.</translation>
    </message>
    <message>
      <source>B adds the bonus.</source>
      <translation>B ajoute le bonus.</translation>
    </message>
    <message>
      <source>B adds the side bet.</source>
      <translation>B ajoute la mise annexe.</translation>
    </message>
    <message>
      <source>Pick a chip (1–5), then click the Ante (A).</source>
      <translation>Prenez un jeton (1–5), puis cliquez sur Mise (A).</translation>
    </message>
    <message>
      <source>Raise: you stake {stake} more against the dealer.</source>
      <translation>Relancer : vous engagez {stake} de plus contre le croupier.</translation>
    </message>
    <message>
      <source>Swap {card}: a raise of {stake}, and a fee of {fee} that never comes back.</source>
      <translation>Échanger {card} : une relance de {stake}, et {fee} d’achat qui ne reviennent jamais.</translation>
    </message>
    <message>
      <source>Fold: you give up your ante of {ante}.</source>
      <translation>Passer : vous abandonnez votre mise de {ante}.</translation>
    </message>
    <message>
      <source>Your bonus of {bonus} is lost.</source>
      <translation>Votre bonus de {bonus} est perdu.</translation>
    </message>
    <message>
      <source>Reconnecting…</source>
      <translation>Reconnexion…</translation>
    </message>
    <message>
      <source>Betting opens when your friend arrives.</source>
      <translation>Les mises ouvrent à l’arrivée de votre ami.</translation>
    </message>
    <message>
      <source>{friend} is not at the table. The game waits for them, unless you forget this room under Tables.</source>
      <translation>{friend} n’est pas à la table. La partie l’attend, sauf si vous oubliez ce salon dans Tables.</translation>
    </message>
    <message>
      <source>Waiting for {friend} to accept the rematch.</source>
      <translation>En attendant que {friend} accepte la revanche.</translation>
    </message>
    <message>
      <source>Waiting for {friend} to lock.</source>
      <translation>En attendant que {friend} valide.</translation>
    </message>
    <message>
      <source>Waiting for {friend} to post.</source>
      <translation>En attendant que {friend} mise.</translation>
    </message>
    <message>
      <source>As a rule, raise with a pair or better, and fold less than ace-king.</source>
      <translation>En général, relancez avec une paire ou mieux, et passez avec moins qu’as-roi.</translation>
    </message>
    <message>
      <source>Add more chips if you like, then press Deal.</source>
      <translation>Ajoutez des jetons si vous voulez, puis appuyez sur Distribuer.</translation>
    </message>
    <message>
      <source>That was a whole hand. Enter plays the same bet again.</source>
      <translation>Voilà une main complète. Entrée rejoue la même mise.</translation>
    </message>
    <message>
      <source>Start here: click the Ante circle to put a chip on it.</source>
      <translation>Pour commencer, cliquez sur le cercle Mise pour y poser un jeton.</translation>
    </message>
    <message>
      <source>{friend} has ended the session.</source>
      <translation>{friend} a mis fin à la session.</translation>
    </message>
    <message>
      <source>Your bet of {amount} has come back.</source>
      <translation>Votre mise de {amount} vous est rendue.</translation>
    </message>
    <message>
      <source>You: {mine}. Dealer: {dealer}. {verdict}. {why} Net {net}, balance {balance}. {cost}.</source>
      <translation>Vous : {mine}. Croupier : {dealer}. {verdict}. {why} Net {net}, solde {balance}. {cost}.</translation>
    </message>
    <message>
      <source>Rethink</source>
      <translation>Réfléchir</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Montrez-moi</translation>
    </message>
    <message>
      <source>Play anyway</source>
      <translation>Jouer quand même</translation>
    </message>
    <message>
      <source>There is a better play</source>
      <translation>Il y a un meilleur coup</translation>
    </message>
    <message>
      <source>Your choice ({action}) gives up {cost} on average, which is {share} of your ante.</source>
      <translation>Votre choix ({action}) coûte {cost} en moyenne, soit {share} de votre mise.</translation>
    </message>
    <message>
      <source>It ends for your friend too. You will both see how it went, and can have a rematch.</source>
      <translation>Elle se termine aussi pour votre ami. Vous verrez tous deux le bilan, et pourrez jouer la revanche.</translation>
    </message>
    <message>
      <source>You will see how it went, and can start again with fresh chips.</source>
      <translation>Vous verrez le bilan, et pourrez recommencer avec de nouveaux jetons.</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>Continuer à jouer</translation>
    </message>
    <message>
      <source>End this session?</source>
      <translation>Terminer cette session ?</translation>
    </message>
    <message>
      <source>Which amount?</source>
      <translation>Quel montant ?</translation>
    </message>
    <message>
      <source>“{typed}” can be read in two ways.</source>
      <translation>« {typed} » se lit de deux façons.</translation>
    </message>
    <message>
      <source>Ante of {amount}</source>
      <translation>Mise de {amount}</translation>
    </message>
    <message>
      <source>Chip of {value}</source>
      <translation>Jeton de {value}</translation>
    </message>
    <message>
      <source>Exact ante</source>
      <translation>Mise exacte</translation>
    </message>
    <message>
      <source>Ante (T)</source>
      <translation>Mise (T)</translation>
    </message>
    <message>
      <source>That can be read in two ways: press Enter to say which.</source>
      <translation>Cela se lit de deux façons : appuyez sur Entrée pour choisir.</translation>
    </message>
    <message>
      <source>Type an amount such as {example}, with two decimals at most.</source>
      <translation>Saisissez un montant comme {example}, avec deux décimales au plus.</translation>
    </message>
    <message>
      <source>Use BASIC</source>
      <translation>Jeu BASIC</translation>
    </message>
    <message>
      <source>Use EXACT</source>
      <translation>Jeu EXACT</translation>
    </message>
    <message>
      <source>Hide advice</source>
      <translation>Masquer le conseil</translation>
    </message>
    <message>
      <source>Show result</source>
      <translation>Voir le résultat</translation>
    </message>
    <message>
      <source>Show advice</source>
      <translation>Voir le conseil</translation>
    </message>
    <message>
      <source>It is one key away.</source>
      <translation>Une touche suffit pour le voir.</translation>
    </message>
    <message>
      <source>It comes after the hand.</source>
      <translation>Le conseil s’affichera après la main.</translation>
    </message>
    <message>
      <source>Last hand: {net}</source>
      <translation>Dernière main : {net}</translation>
    </message>
    <message>
      <source>Pays</source>
      <translation>Gains</translation>
    </message>
    <message>
      <source>A hand</source>
      <translation>Une main</translation>
    </message>
    <message>
      <source>You start with 1,000 virtual chips. Post an ante, with the bonus if you like. You get five cards and see one of the dealer's five.
Then fold, and lose the ante, or raise by twice the ante. The deck is shuffled before every hand.</source>
      <translation>Vous commencez avec 1 000 jetons virtuels. Placez une mise, avec le bonus si vous voulez. Vous recevez cinq cartes et voyez l’une des cinq du croupier.
Passez alors, en perdant la mise, ou relancez du double de la mise. Le paquet est battu avant chaque main.</translation>
    </message>
    <message>
      <source>The dealer qualifies with ace-king or better. If not, your ante wins 1 to 1 and your raise comes back, whatever you hold.
Beat a qualifying dealer, and the ante wins 1 to 1 and the raise wins by the pay table. Lose, and both are lost. A tie returns both.</source>
      <translation>Le croupier se qualifie avec as-roi ou mieux. Sinon, votre mise gagne 1 pour 1 et votre relance est rendue, quel que soit votre jeu.
Si vous battez un croupier qualifié, la mise gagne 1 pour 1 et la relance selon la table des paiements. Si vous perdez, les deux sont perdues. L’égalité rend les deux.</translation>
    </message>
    <message>
      <source>Buying a card</source>
      <translation>Acheter une carte</translation>
    </message>
    <message>
      <source>At the Pierre Charron table you may swap one card. That is a raise, plus a fee of one ante, and you cannot fold afterwards.
The fee is lost whatever happens, and so is the bonus.</source>
      <translation>À la table Pierre Charron, vous pouvez échanger une carte. C’est une relance, plus un achat du prix de la mise, et vous ne pouvez plus passer.
L’achat est perdu quoi qu’il arrive, et le bonus aussi.</translation>
    </message>
    <message>
      <source>The bonus</source>
      <translation>Le bonus</translation>
    </message>
    <message>
      <source>It pays when you are dealt a flush or better, raise without buying, and either win or meet a dealer who does not qualify. In every other case it is lost.
At the Classic table it is called the side bet.</source>
      <translation>Il paie si vous recevez une couleur ou mieux, relancez sans acheter, et gagnez ou tombez sur un croupier non qualifié. Dans tous les autres cas, il est perdu.
À la table Classique, il s’appelle la mise annexe.</translation>
    </message>
    <message>
      <source>How hands rank</source>
      <translation>L’ordre des mains</translation>
    </message>
    <message>
      <source>As in five-card poker, in the order of the pay table. Every kicker counts, and suits never do. A-2-3-4-5 is the lowest straight, and no straight wraps round the ace.</source>
      <translation>Comme au poker à cinq cartes, dans l’ordre de la table des paiements. Chaque kicker compte, les enseignes jamais. A-2-3-4-5 est la plus petite quinte, et aucune quinte ne tourne autour de l’as.</translation>
    </message>
    <message>
      <source>The reserve</source>
      <translation>La réserve</translation>
    </message>
    <message>
      <source>To post, you must be able to afford any later choice: four antes and the bonus at Pierre Charron, three antes and the side bet at Classic. The session is over when you cannot.</source>
      <translation>Pour miser, il faut pouvoir payer tout choix à venir : quatre mises et le bonus à Pierre Charron, trois mises et la mise annexe en Classique. Quand ce n’est plus possible, la session est terminée.</translation>
    </message>
    <message>
      <source>Look at the upcard first</source>
      <translation>Regardez d’abord la carte visible</translation>
    </message>
    <message>
      <source>It is all that you know of the dealer. An ace or a king makes the dealer likelier to qualify. An upcard that matches one of your cards makes a dealer's pair less likely.</source>
      <translation>C’est tout ce que vous savez du croupier. Un as ou un roi le qualifie plus souvent. Si sa carte visible est du même rang que l’une des vôtres, il a moins souvent une paire.</translation>
    </message>
    <message>
      <source>Pairs raise, weak hands fold</source>
      <translation>Une paire relance, un jeu faible passe</translation>
    </message>
    <message>
      <source>A pair or better favours raising, and less than ace-king favours folding. Ace-king itself is the close case: the upcard and your other cards decide it.</source>
      <translation>Une paire ou mieux invite à relancer, moins qu’as-roi à passer. As-roi est le cas limite : la carte visible et vos autres cartes en décident.</translation>
    </message>
    <message>
      <source>A buy is dear</source>
      <translation>Un achat coûte cher</translation>
    </message>
    <message>
      <source>It costs an ante and voids the bonus. It can be worth that with four cards to a flush or to an open straight, and seldom otherwise.</source>
      <translation>Il coûte une mise et annule le bonus. Il peut les valoir avec quatre cartes vers une couleur ou une quinte bilatérale, rarement autrement.</translation>
    </message>
    <message>
      <source>A bonus is never sure</source>
      <translation>Un bonus n’est jamais acquis</translation>
    </message>
    <message>
      <source>Even a flush loses it to a qualifying dealer who holds better. In the long run the bonus loses far more of its stake than the ante does.</source>
      <translation>Même une couleur le perd contre un croupier qualifié qui a mieux. À la longue, le bonus perd une bien plus grande part de son enjeu que la mise.</translation>
    </message>
    <message>
      <source>An estimate: it plays every option in the same 160 sampled deals, and picks the best mean net. That mean is the hand's estimated EV (expected value).</source>
      <translation>Une estimation : il joue chaque option dans les mêmes 160 donnes tirées au sort, et retient le meilleur net moyen. Cette moyenne est l’espérance estimée de la main.</translation>
    </message>
    <message>
      <source>The true mean net of each option, over every dealer's hand and every replacement. A decision's cost is what it gives up against the best one. Neither adviser sees more than you do.</source>
      <translation>Le vrai net moyen de chaque option, sur toutes les mains du croupier et toutes les cartes de remplacement. Le coût d’une décision est ce qu’elle perd face à la meilleure. Aucun des deux conseillers n’en voit plus que vous.</translation>
    </message>
    <message>
      <source>How good your cards were, from 1 to 10: how often BASIC's pick makes a profit in its 160 deals. It is fixed at the deal, whatever you then do.</source>
      <translation>La qualité de vos cartes, de 1 à 10 : la fréquence à laquelle le choix de BASIC rapporte dans ses 160 donnes. Elle est fixée à la donne, quoi que vous fassiez ensuite.</translation>
    </message>
    <message>
      <source>Your net, less what BASIC's pick would have netted against this same dealer. Following BASIC gives exactly 0.
It measures one decision's effect, not expertise: the best play can score badly. To judge your play, look at the cost.</source>
      <translation>Votre net, moins ce qu’aurait donné le choix de BASIC contre ce même croupier. Suivre BASIC donne exactement 0.
Elle mesure l’effet d’une décision, pas un niveau : le meilleur coup peut y perdre. Pour juger votre jeu, regardez le coût.</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Entrée</translation>
    </message>
    <message>
      <source>Pick a chip</source>
      <translation>Prendre un jeton</translation>
    </message>
    <message>
      <source>Add the chip to the ante</source>
      <translation>Ajouter le jeton à la mise</translation>
    </message>
    <message>
      <source>Shift+A</source>
      <translation>Maj+A</translation>
    </message>
    <message>
      <source>Take a chip off (or right-click, or hold Space and click)</source>
      <translation>Retirer un jeton (ou clic droit, ou clic en tenant Espace)</translation>
    </message>
    <message>
      <source>Bonus on or off</source>
      <translation>Jouer ou retirer le bonus</translation>
    </message>
    <message>
      <source>Type an exact ante</source>
      <translation>Saisir une mise exacte</translation>
    </message>
    <message>
      <source>Deal, or Rebet &amp; Deal</source>
      <translation>Distribuer, ou Rejouer la même mise</translation>
    </message>
    <message>
      <source>The card to swap</source>
      <translation>La carte à échanger</translation>
    </message>
    <message>
      <source>Show or hide the advice</source>
      <translation>Voir ou masquer le conseil</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>Espace</translation>
    </message>
    <message>
      <source>Finish the animation</source>
      <translation>Terminer l’animation</translation>
    </message>
    <message>
      <source>Esc</source>
      <translation>Échap</translation>
    </message>
    <message>
      <source>Back. Your seat is kept</source>
      <translation>Retour. Votre place est gardée</translation>
    </message>
    <message>
      <source>The next control. Enter presses it</source>
      <translation>La commande suivante. Entrée l’actionne</translation>
    </message>
    <message>
      <source>The button of a passing notice</source>
      <translation>Le bouton d’un message passager</translation>
    </message>
    <message>
      <source>History, statistics, practice, calculator</source>
      <translation>Historique, statistiques, entraînement, calculateur</translation>
    </message>
    <message>
      <source>Betting</source>
      <translation>Miser</translation>
    </message>
    <message>
      <source>Deciding</source>
      <translation>Décider</translation>
    </message>
    <message>
      <source>Getting about</source>
      <translation>Se déplacer</translation>
    </message>
    <message>
      <source>Screens</source>
      <translation>Écrans</translation>
    </message>
    <message>
      <source>The chips are virtual. They cannot be bought, and are worth nothing.
The game contacts no service. In a room it talks only to your friend, your own network and your router. The host's computer holds the deck.</source>
      <translation>Les jetons sont virtuels. Ils ne s’achètent pas et ne valent rien.
Le jeu ne contacte aucun service. Dans un salon, il ne parle qu’à votre ami, à votre réseau et à votre box. L’ordinateur de l’hôte détient le paquet.</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Licences</translation>
    </message>
    <message>
      <source>The program, its cards and its sounds are free software under the MIT licence.
It uses Qt and PySide6 (LGPL 3), zeroconf (LGPL 2.1), Python (PSF), aiohttp, async-upnp-client and cryptography (Apache 2), NumPy, msgspec and qasync (BSD), and ifaddr, platformdirs, pyqtgraph and spake2 (MIT). The installers carry the full texts.</source>
      <translation>Le programme, ses cartes et ses sons sont libres, sous licence MIT.
Il utilise Qt et PySide6 (LGPL 3), zeroconf (LGPL 2.1), Python (PSF), aiohttp, async-upnp-client et cryptography (Apache 2), NumPy, msgspec et qasync (BSD), ainsi qu’ifaddr, platformdirs, pyqtgraph et spake2 (MIT). Les installateurs contiennent les textes complets.</translation>
    </message>
    <message>
      <source>two</source>
      <translation>deux</translation>
    </message>
    <message>
      <source>three</source>
      <translation>trois</translation>
    </message>
    <message>
      <source>four</source>
      <translation>quatre</translation>
    </message>
    <message>
      <source>five</source>
      <translation>cinq</translation>
    </message>
    <message>
      <source>six</source>
      <translation>six</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>sept</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>huit</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>neuf</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>dix</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>valet</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>dame</translation>
    </message>
    <message>
      <source>king</source>
      <translation>roi</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>as</translation>
    </message>
    <message>
      <source>twos</source>
      <translation>deux</translation>
    </message>
    <message>
      <source>threes</source>
      <translation>trois</translation>
    </message>
    <message>
      <source>fours</source>
      <translation>quatre</translation>
    </message>
    <message>
      <source>fives</source>
      <translation>cinq</translation>
    </message>
    <message>
      <source>sixes</source>
      <translation>six</translation>
    </message>
    <message>
      <source>sevens</source>
      <translation>sept</translation>
    </message>
    <message>
      <source>eights</source>
      <translation>huit</translation>
    </message>
    <message>
      <source>nines</source>
      <translation>neuf</translation>
    </message>
    <message>
      <source>tens</source>
      <translation>dix</translation>
    </message>
    <message>
      <source>jacks</source>
      <translation>valets</translation>
    </message>
    <message>
      <source>queens</source>
      <translation>dames</translation>
    </message>
    <message>
      <source>kings</source>
      <translation>rois</translation>
    </message>
    <message>
      <source>aces</source>
      <translation>as</translation>
    </message>
    <message>
      <source>clubs</source>
      <translation>trèfle</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>carreau</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>cœur</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>pique</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{rank} de {suit}</translation>
    </message>
    <message>
      <source>High card</source>
      <translation>Carte haute</translation>
    </message>
    <message>
      <source>Pair</source>
      <translation>Paire</translation>
    </message>
    <message>
      <source>Two pair</source>
      <translation>Double paire</translation>
    </message>
    <message>
      <source>Three of a kind</source>
      <translation>Brelan</translation>
    </message>
    <message>
      <source>Straight</source>
      <translation>Quinte</translation>
    </message>
    <message>
      <source>Flush</source>
      <translation>Couleur</translation>
    </message>
    <message>
      <source>Full house</source>
      <translation>Full</translation>
    </message>
    <message>
      <source>Four of a kind</source>
      <translation>Carré</translation>
    </message>
    <message>
      <source>Straight flush</source>
      <translation>Quinte flush</translation>
    </message>
    <message>
      <source>Royal flush</source>
      <translation>Quinte royale</translation>
    </message>
    <message>
      <source>Ace-king high</source>
      <translation>Hauteur as-roi</translation>
    </message>
    <message>
      <source>{rank} high</source>
      <translation>Hauteur {rank}</translation>
    </message>
    <message>
      <source>Pair of aces</source>
      <translation>Paire d’as</translation>
    </message>
    <message>
      <source>Pair of {ranks}</source>
      <translation>Paire de {ranks}</translation>
    </message>
    <message>
      <source>Two pair, {high} and {low}</source>
      <translation>Double paire, {high} et {low}</translation>
    </message>
    <message>
      <source>Three aces</source>
      <translation>Brelan d’as</translation>
    </message>
    <message>
      <source>Three {ranks}</source>
      <translation>Brelan de {ranks}</translation>
    </message>
    <message>
      <source>Straight, {rank} high</source>
      <translation>Quinte, hauteur {rank}</translation>
    </message>
    <message>
      <source>Flush, {rank} high</source>
      <translation>Couleur, hauteur {rank}</translation>
    </message>
    <message>
      <source>Full house, {high} over {low}</source>
      <translation>Full aux {high} par les {low}</translation>
    </message>
    <message>
      <source>Four aces</source>
      <translation>Carré d’as</translation>
    </message>
    <message>
      <source>Four {ranks}</source>
      <translation>Carré de {ranks}</translation>
    </message>
    <message>
      <source>Straight flush, {rank} high</source>
      <translation>Quinte flush, hauteur {rank}</translation>
    </message>
    <message>
      <source>Your cards: {cards}. {hand}. The dealer shows the {upcard}.</source>
      <translation>Vos cartes : {cards}. {hand}. Carte visible du croupier : {upcard}.</translation>
    </message>
    <message>
      <source>Swap {card}</source>
      <translation>Échanger {card}</translation>
    </message>
    <message>
      <source>Folded</source>
      <translation>Passe</translation>
    </message>
    <message>
      <source>Raised</source>
      <translation>Relance</translation>
    </message>
    <message>
      <source>Bought a card</source>
      <translation>Achat d’une carte</translation>
    </message>
    <message>
      <source>Dealer not qualified</source>
      <translation>Croupier non qualifié</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Gagné</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Perdu</translation>
    </message>
    <message>
      <source>Pierre Charron</source>
      <translation>Pierre Charron</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>Classique</translation>
    </message>
    <message>
      <source>Side bet</source>
      <translation>Mise annexe</translation>
    </message>
    <message>
      <source>Beat the dealer's five cards with yours. Post an ante, look at your hand and one dealer's card, then fold, or raise by twice the ante.</source>
      <translation>Faites mieux que le croupier avec vos cinq cartes. Misez, regardez votre jeu et une carte du croupier, puis passez, ou relancez du double de la mise.</translation>
    </message>
    <message>
      <source>At this table you may also swap one card, for a fee of one ante.</source>
      <translation>À cette table, vous pouvez aussi échanger une carte, pour le prix d’une mise.</translation>
    </message>
    <message>
      <source>At this table you play the cards that you are dealt.</source>
      <translation>À cette table, vous jouez les cartes que vous recevez.</translation>
    </message>
    <message>
      <source>The bonus costs a fifth of the ante, and pays for a flush or better.</source>
      <translation>Le bonus coûte un cinquième de la mise, et paie une couleur ou mieux.</translation>
    </message>
    <message>
      <source>The side bet costs one chip, and pays for a flush or better.</source>
      <translation>La mise annexe coûte un jeton, et paie une couleur ou mieux.</translation>
    </message>
    <message>
      <source>This game is open in another window.</source>
      <translation>Cette partie est ouverte dans une autre fenêtre.</translation>
    </message>
    <message>
      <source>The disk is full. Free some space and try again.</source>
      <translation>Le disque est plein. Libérez de la place et réessayez.</translation>
    </message>
    <message>
      <source>The save file or its folder is read-only.</source>
      <translation>La sauvegarde ou son dossier est en lecture seule.</translation>
    </message>
    <message>
      <source>Another program has locked the save file. Try again in a moment.</source>
      <translation>Un autre programme a verrouillé la sauvegarde. Réessayez dans un instant.</translation>
    </message>
    <message>
      <source>Another window has changed this game. Leave the table and return.</source>
      <translation>Une autre fenêtre a modifié cette partie. Quittez la table et revenez.</translation>
    </message>
    <message>
      <source>The disk cannot be read or written.</source>
      <translation>Le disque ne peut être ni lu ni écrit.</translation>
    </message>
    <message>
      <source>{cause} Nothing has been changed.</source>
      <translation>{cause} Rien n’a été modifié.</translation>
    </message>
    <message>
      <source>The session is still running.</source>
      <translation>La session est toujours en cours.</translation>
    </message>
    <message>
      <source>Both seats are taken.</source>
      <translation>Les deux places sont prises.</translation>
    </message>
    <message>
      <source>Your bet is posted and cannot be changed.</source>
      <translation>Votre mise est engagée et ne peut plus changer.</translation>
    </message>
    <message>
      <source>Put a chip on the Ante first.</source>
      <translation>Posez d’abord un jeton sur Mise.</translation>
    </message>
    <message>
      <source>This table does not take that ante.</source>
      <translation>Cette table n’accepte pas cette mise.</translation>
    </message>
    <message>
      <source>The largest ante is {limit}.</source>
      <translation>La mise maximale est de {limit}.</translation>
    </message>
    <message>
      <source>Your balance does not cover that bet.</source>
      <translation>Votre solde ne couvre pas cette mise.</translation>
    </message>
    <message>
      <source>The cards are not dealt yet.</source>
      <translation>Les cartes ne sont pas encore distribuées.</translation>
    </message>
    <message>
      <source>Your choice is already locked.</source>
      <translation>Votre choix est déjà validé.</translation>
    </message>
    <message>
      <source>This table does not sell cards.</source>
      <translation>Cette table ne vend pas de cartes.</translation>
    </message>
    <message>
      <source>That card is not in your hand.</source>
      <translation>Cette carte n’est pas dans votre main.</translation>
    </message>
    <message>
      <source>Finish this hand first.</source>
      <translation>Terminez d’abord cette main.</translation>
    </message>
    <message>
      <source>The table had moved on, so that was not played.</source>
      <translation>La table avait avancé : ce coup n’a pas été joué.</translation>
    </message>
    <message>
      <source>You folded</source>
      <translation>Vous passez</translation>
    </message>
    <message>
      <source>Dealer does not qualify</source>
      <translation>Croupier non qualifié</translation>
    </message>
    <message>
      <source>You win</source>
      <translation>Vous gagnez</translation>
    </message>
    <message>
      <source>A tie</source>
      <translation>Égalité</translation>
    </message>
    <message>
      <source>Dealer wins</source>
      <translation>Le croupier gagne</translation>
    </message>
    <message>
      <source>Your choice gave up {cost}</source>
      <translation>Votre choix a coûté {cost}</translation>
    </message>
    <message>
      <source>Folding gives up the ante.</source>
      <translation>Passer abandonne la mise.</translation>
    </message>
    <message>
      <source>The dealer has less than ace-king: the ante wins and the raise comes back.</source>
      <translation>Le croupier a moins qu’as-roi : la mise gagne et la relance est rendue.</translation>
    </message>
    <message>
      <source>All five ranks are equal: the ante and the raise come back.</source>
      <translation>Les cinq rangs sont égaux : la mise et la relance sont rendues.</translation>
    </message>
    <message>
      <source>{winner} beats {loser}.</source>
      <translation>{winner} contre {loser} : la meilleure combinaison l’emporte.</translation>
    </message>
    <message>
      <source>The kicker decides: {high} against {low}.</source>
      <translation>Le kicker décide : {high} contre {low}.</translation>
    </message>
    <message>
      <source>The higher rank decides: {high} against {low}.</source>
      <translation>Le rang le plus haut décide : {high} contre {low}.</translation>
    </message>
    <message>
      <source>The room has expired. Any unfinished hand is void, and its stakes went back.</source>
      <translation>Le salon a expiré. Toute main inachevée est annulée, et ses enjeux rendus.</translation>
    </message>
    <message>
      <source>The room was closed. Any unfinished hand is void, and its stakes went back.</source>
      <translation>Le salon a été fermé. Toute main inachevée est annulée, et ses enjeux rendus.</translation>
    </message>
    <message>
      <source>Your friend cannot cover another hand.</source>
      <translation>Votre ami n’a plus de quoi jouer une main.</translation>
    </message>
    <message>
      <source>You cannot cover another hand.</source>
      <translation>Vous n’avez plus de quoi jouer une main.</translation>
    </message>
    <message>
      <source>A new session brings fresh chips.</source>
      <translation>Une nouvelle session redonne des jetons.</translation>
    </message>
    <message>
      <source>Fold: a raise loses {loss} of the time, and on average costs {cost} more.</source>
      <translation>Passer : une relance perd dans {loss} des cas, et coûte en moyenne {cost} de plus.</translation>
    </message>
    <message>
      <source>Swap {card}: the chance of a bigger prize is worth the fee.</source>
      <translation>Échanger {card} : la chance d’un plus gros gain vaut le prix de l’achat.</translation>
    </message>
    <message>
      <source>Swap {card}: it lifts your chance of beating the dealer from {before} to {after}, which is worth the fee.</source>
      <translation>Échanger {card} : vos chances de battre le croupier passent de {before} à {after}, ce qui vaut l’achat.</translation>
    </message>
    <message>
      <source>Raise: you win {win} of the time and lose {loss}, and the dealer fails to qualify in {unopposed}.</source>
      <translation>Relancer : vous gagnez dans {win} des cas, perdez dans {loss}, et le croupier n’est pas qualifié dans {unopposed}.</translation>
    </message>
    <message>
      <source>Raise: you lose {loss} of the time, but the dealer fails to qualify in {unopposed}, which beats folding.</source>
      <translation>Relancer : vous perdez dans {loss} des cas, mais le croupier n’est pas qualifié dans {unopposed}. C’est mieux que passer.</translation>
    </message>
    <message>
      <source>Raise: you lose {loss} of the time, but you win {win} and the dealer fails to qualify in {unopposed}, which beats folding.</source>
      <translation>Relancer : vous perdez dans {loss} des cas, mais gagnez dans {win} et le croupier n’est pas qualifié dans {unopposed}. C’est mieux que passer.</translation>
    </message>
    <message>
      <source>This table takes whole chips only. Try {nearest}.</source>
      <translation>Cette table n’accepte que des jetons entiers. Essayez {nearest}.</translation>
    </message>
    <message>
      <source>With the bonus, the ante must be a multiple of {step}. Try {nearest}.</source>
      <translation>Avec le bonus, la mise doit être un multiple de {step}. Essayez {nearest}.</translation>
    </message>
    <message>
      <source>This bet needs {reserve} in hand, to cover any later choice. An ante of {largest} would do (Max).</source>
      <translation>Cette mise demande {reserve} en réserve, pour couvrir tout choix à venir. Une mise de {largest} conviendrait (Max).</translation>
    </message>
    <message>
      <source>This bet needs {reserve} in hand. Take the bonus off first.</source>
      <translation>Cette mise demande {reserve} en réserve. Retirez d’abord le bonus.</translation>
    </message>
  </context>
</TS>
