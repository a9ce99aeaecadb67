<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
  <context>
    <name>myst</name>
    <message>
      <source>1 VP, once a side, for ending a turn in the enemy's trench.</source>
      <translation>1 PV, una volta per fazione, a chi finisce un turno nella trincea nemica.</translation>
    </message>
    <message>
      <source>A RISKY action with +1 DICE. If it succeeds, a friend within 6″ gets one blessing.</source>
      <translation>Un’AZIONE RISCHIOSA con +1 DADO. Se riesce, un alleato entro 6″ riceve una benedizione.</translation>
    </message>
    <message>
      <source>A dry voice asks, quite politely: “Who has taken my light?”</source>
      <translation>Una voce secca chiede, con garbo: «Chi ha preso il mio lume?»</translation>
    </message>
    <message>
      <source>A horn sounds among the stones, and the huntsman draws his bow.</source>
      <translation>Tra i menhir suona un corno, e il capocaccia tende l’arco.</translation>
    </message>
    <message>
      <source>A lamp stays with the side that last lit or shuttered it, with or without a guard.</source>
      <translation>Un fanale resta all’ultima fazione che lo ha acceso o oscurato, anche senza nessuno di guardia.</translation>
    </message>
    <message>
      <source>A mile on, the road fords a black brook and ends at a door in the hill. The king's huntsman waits among the standing stones, hidden until he shoots or they come near. He wants the candle put out, for he likes being awake. His hounds will not cross the water.

The door leads to the barrow, and the left edge back to the inn. On a mat of 26 by 23 this scene fits below the inn: once that is drawn, the copy guide (Ctrl+G) has you wipe nothing.</source>
      <translation>Un miglio più avanti la strada guada un ruscello nero e finisce davanti a una porta nella collina. Il capocaccia del re aspetta tra i menhir, nascosto finché non scocca o il gruppo non si avvicina. Vuole che il cero si spenga, perché gli piace stare sveglio. I suoi segugi non attraversano l’acqua.

La porta conduce al tumulo, e il bordo sinistro riporta alla locanda. Su un tappetino di 26 × 23 questa scena sta sotto la locanda: se l’hai già disegnata, la guida alla copia (Ctrl+G) non ti fa cancellare nulla.</translation>
    </message>
    <message>
      <source>A model within 1″ of a lamp may take it over. At the end of each turn, a side scores 1 VP for each lamp that it took last.</source>
      <translation>Un modello entro 1″ da un fanale può conquistarlo. A fine turno ogni fazione ottiene 1 PV per ogni fanale che ha conquistato per ultima.</translation>
    </message>
    <message>
      <source>A model within 1″ of the pump may roll to start it. The first scores 2 VP.</source>
      <translation>Un modello entro 1″ dalla pompa può tirare per avviarla. Il primo che ci riesce ottiene 2 PV.</translation>
    </message>
    <message>
      <source>A new room</source>
      <translation>Una nuova stanza</translation>
    </message>
    <message>
      <source>A tinker has paid for his supper with a candle that burns green and will not be blown out. He had it from the old king's barrow, and now the king's hounds are in the yard. Dario has the candle. Drive them off, and carry it back before it burns down.

This file holds the whole evening, in three scenes. When the fight is over, walk the party to the right edge, which leads to the road. Their wounds go with them, and so does the candle with the rounds that it has left. A guard climbs in at the kitchen in round 3.</source>
      <translation>Un calderaio ha pagato la cena con un cero che arde di verde e non si lascia spegnere. L’ha preso nel tumulo del vecchio re, e ora i segugi del re sono in cortile. Il cero ce l’ha Dario. Bisogna scacciarli, e riportarlo indietro prima che si consumi.

Questo file contiene tutta la serata, in tre scene. Finito lo scontro, porta il gruppo al bordo destro, che dà sulla strada. Le ferite restano, e anche il cero segue il gruppo, con i round che gli rimangono. Al round 3 una guardia entra dalla finestra della cucina.</translation>
    </message>
    <message>
      <source>Ada</source>
      <translation>Ada</translation>
    </message>
    <message>
      <source>Alto</source>
      <translation>Contralto</translation>
    </message>
    <message>
      <source>Ambush at Crow Gap</source>
      <translation>Agguato al passo</translation>
    </message>
    <message>
      <source>Anvil</source>
      <translation>Incudine</translation>
    </message>
    <message>
      <source>Archer</source>
      <translation>Arciere</translation>
    </message>
    <message>
      <source>As an action, name an enemy in sight within 12″. Shots at it have +1 DICE this turn.</source>
      <translation>Come azione, indica un nemico in vista entro 12″. In questo turno chi gli spara ha +1 DADO.</translation>
    </message>
    <message>
      <source>Ashen Tithe</source>
      <translation>Decima di Cenere</translation>
    </message>
    <message>
      <source>Assessor</source>
      <translation>Esattore</translation>
    </message>
    <message>
      <source>At the end of each turn, the side with more models within 1″ scores 2 VP for the pump, and 1 VP each for the valve and the gate. Orsa's litany gives a friend within 6″ one blessing.</source>
      <translation>A fine turno, la fazione con più modelli entro 1″ ottiene 2 PV per la pompa, 1 PV per la valvola e 1 PV per la paratoia. La litania di Orsa dà una benedizione a un alleato entro 6″.</translation>
    </message>
    <message>
      <source>At the kitchen window</source>
      <translation>Alla finestra della cucina</translation>
    </message>
    <message>
      <source>Axe</source>
      <translation>Ascia</translation>
    </message>
    <message>
      <source>Bailiff</source>
      <translation>Balivo</translation>
    </message>
    <message>
      <source>Bakery</source>
      <translation>Forno</translation>
    </message>
    <message>
      <source>Bandits</source>
      <translation>Briganti</translation>
    </message>
    <message>
      <source>Bar the door</source>
      <translation>Spranga la porta</translation>
    </message>
    <message>
      <source>Barman</source>
      <translation>Taverniere</translation>
    </message>
    <message>
      <source>Barrow</source>
      <translation>Tumulo</translation>
    </message>
    <message>
      <source>Bass</source>
      <translation>Basso</translation>
    </message>
    <message>
      <source>Bayonet</source>
      <translation>Baionetta</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>Orso</translation>
    </message>
    <message>
      <source>Bellringer</source>
      <translation>Campanaro</translation>
    </message>
    <message>
      <source>Black with soot</source>
      <translation>Nero di fuliggine</translation>
    </message>
    <message>
      <source>Boarding the Marigold</source>
      <translation>All’abbordaggio</translation>
    </message>
    <message>
      <source>Bolt-action rifle</source>
      <translation>Fucile a otturatore</translation>
    </message>
    <message>
      <source>Bosun</source>
      <translation>Nostromo</translation>
    </message>
    <message>
      <source>Bram</source>
      <translation>Bram</translation>
    </message>
    <message>
      <source>Bring the sexton out alive</source>
      <translation>Portare fuori vivo il sagrestano</translation>
    </message>
    <message>
      <source>Bruno</source>
      <translation>Bruno</translation>
    </message>
    <message>
      <source>Captain Orsa</source>
      <translation>Capitana Orsa</translation>
    </message>
    <message>
      <source>Cinder Choir</source>
      <translation>Coro di Brace</translation>
    </message>
    <message>
      <source>Clerk</source>
      <translation>Scrivano</translation>
    </message>
    <message>
      <source>Club</source>
      <translation>Mazza</translation>
    </message>
    <message>
      <source>Cora</source>
      <translation>Cora</translation>
    </message>
    <message>
      <source>Corsair</source>
      <translation>Corsaro</translation>
    </message>
    <message>
      <source>Corsairs</source>
      <translation>Corsari</translation>
    </message>
    <message>
      <source>Crow Gap</source>
      <translation>Passo del Corvo</translation>
    </message>
    <message>
      <source>Crypt</source>
      <translation>Cripta</translation>
    </message>
    <message>
      <source>Cups, stools and the sign</source>
      <translation>Boccali, sgabelli e insegna</translation>
    </message>
    <message>
      <source>Cut a grapple</source>
      <translation>Taglia un rampino</translation>
    </message>
    <message>
      <source>Cut the rope</source>
      <translation>Taglia la corda della campana</translation>
    </message>
    <message>
      <source>Dario</source>
      <translation>Dario</translation>
    </message>
    <message>
      <source>Deck boards</source>
      <translation>Assi del ponte</translation>
    </message>
    <message>
      <source>Door</source>
      <translation>Porta</translation>
    </message>
    <message>
      <source>Doorward</source>
      <translation>Custode</translation>
    </message>
    <message>
      <source>Drive the dead from the inn</source>
      <translation>Cacciare i morti dalla locanda</translation>
    </message>
    <message>
      <source>Drowned</source>
      <translation>Annegato</translation>
    </message>
    <message>
      <source>East</source>
      <translation>Est</translation>
    </message>
    <message>
      <source>Elsa</source>
      <translation>Elsa</translation>
    </message>
    <message>
      <source>Fell Sorrel, and keep the wheel</source>
      <translation>Abbattere Sorrel e tenere il timone</translation>
    </message>
    <message>
      <source>Flamethrower</source>
      <translation>Lanciafiamme</translation>
    </message>
    <message>
      <source>Force a door</source>
      <translation>Sfonda una porta</translation>
    </message>
    <message>
      <source>Ford</source>
      <translation>Guado</translation>
    </message>
    <message>
      <source>Frag grenade</source>
      <translation>Granata a frammentazione</translation>
    </message>
    <message>
      <source>Friends within 3″, and Anvil too, have +1 DICE on their melee attacks.</source>
      <translation>Gli alleati entro 3″, e anche Incudine, hanno +1 DADO agli attacchi in mischia.</translation>
    </message>
    <message>
      <source>From here on the merchant is safe.</source>
      <translation>Da qui in poi il mercante è al sicuro.</translation>
    </message>
    <message>
      <source>GM's notes</source>
      <translation>Note del Master</translation>
    </message>
    <message>
      <source>Gaffer</source>
      <translation>Nonno</translation>
    </message>
    <message>
      <source>Gate</source>
      <translation>Paratoia</translation>
    </message>
    <message>
      <source>Get the merchant out to the east</source>
      <translation>Portare in salvo il mercante, a est</translation>
    </message>
    <message>
      <source>Ghoul</source>
      <translation>Ghoul</translation>
    </message>
    <message>
      <source>Give one blessing to a friend within 6″.</source>
      <translation>Dai una benedizione a un alleato entro 6″.</translation>
    </message>
    <message>
      <source>Granary</source>
      <translation>Granaio</translation>
    </message>
    <message>
      <source>Grave robbers have dragged the sexton into the crypt of Saint Orrin, to make him show them the silver. Bring him out alive, and do not let them ring the bell.

Fog is on: the players' screen shows only what their figures have seen. Click a door to open it. Each room's note appears as the party walks in, and the triggers below see to the ghoul and to Vane. If the bell rings in another way, bring the layer "The bell rings" into play.</source>
      <translation>Dei tombaroli hanno trascinato il sagrestano nella cripta di Sant’Orrin, per farsi mostrare l’argento. Bisogna portarlo fuori vivo, senza lasciare che suonino la campana.

La nebbia è attiva: lo schermo giocatori mostra solo ciò che i personaggi hanno visto. Clicca una porta per aprirla. La nota di ogni stanza compare quando il gruppo entra, e al ghoul e a Vane pensano gli inneschi qui sotto. Se la campana suona in un altro modo, metti in gioco il livello «Suona la campana».</translation>
    </message>
    <message>
      <source>Grave-candle</source>
      <translation>Cero funebre</translation>
    </message>
    <message>
      <source>Great hammer</source>
      <translation>Martello a due mani</translation>
    </message>
    <message>
      <source>Great sword</source>
      <translation>Spadone</translation>
    </message>
    <message>
      <source>Guard</source>
      <translation>Guardia</translation>
    </message>
    <message>
      <source>Guests and staff</source>
      <translation>Ospiti e servitù</translation>
    </message>
    <message>
      <source>Guildhall</source>
      <translation>Gilda</translation>
    </message>
    <message>
      <source>Hailstorm</source>
      <translation>Grandinata</translation>
    </message>
    <message>
      <source>Heave the pine</source>
      <translation>Sposta il pino</translation>
    </message>
    <message>
      <source>Hesk</source>
      <translation>Hesk</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Ostessa</translation>
    </message>
    <message>
      <source>Hound</source>
      <translation>Segugio</translation>
    </message>
    <message>
      <source>Housecarl</source>
      <translation>Armigero</translation>
    </message>
    <message>
      <source>Huntsman</source>
      <translation>Capocaccia</translation>
    </message>
    <message>
      <source>Ilse</source>
      <translation>Ilse</translation>
    </message>
    <message>
      <source>Injury rolls for shots at the Snuffer have -1 DICE.</source>
      <translation>I tiri ferita per i colpi sparati a Smorzalumi hanno -1 DADO.</translation>
    </message>
    <message>
      <source>Inn</source>
      <translation>Locanda</translation>
    </message>
    <message>
      <source>Innkeeper</source>
      <translation>Locandiere</translation>
    </message>
    <message>
      <source>Jailer</source>
      <translation>Carceriere</translation>
    </message>
    <message>
      <source>Jory</source>
      <translation>Jory</translation>
    </message>
    <message>
      <source>Knife</source>
      <translation>Coltello</translation>
    </message>
    <message>
      <source>Lamplighters</source>
      <translation>Lampionai</translation>
    </message>
    <message>
      <source>Leather apron</source>
      <translation>Grembiule di cuoio</translation>
    </message>
    <message>
      <source>Ledger</source>
      <translation>Libro mastro</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Luce</translation>
    </message>
    <message>
      <source>Lookout</source>
      <translation>Vedetta</translation>
    </message>
    <message>
      <source>Lurcher</source>
      <translation>Levriero</translation>
    </message>
    <message>
      <source>Machine gun</source>
      <translation>Mitragliatrice</translation>
    </message>
    <message>
      <source>Marigold</source>
      <translation>Calendula</translation>
    </message>
    <message>
      <source>Marit</source>
      <translation>Marit</translation>
    </message>
    <message>
      <source>Master of the lamps</source>
      <translation>Signore dei fanali</translation>
    </message>
    <message>
      <source>Merchant</source>
      <translation>Mercante</translation>
    </message>
    <message>
      <source>Mother Quill knows the rhyme: “A light at his head, he stays abed.”</source>
      <translation>Mamma Quilla conosce la filastrocca: «Un lume sul cuscino, e dorme fino al mattino».</translation>
    </message>
    <message>
      <source>Mule</source>
      <translation>Mulo</translation>
    </message>
    <message>
      <source>Name the debtor</source>
      <translation>Indica il debitore</translation>
    </message>
    <message>
      <source>Next to the wheel</source>
      <translation>Accanto al timone</translation>
    </message>
    <message>
      <source>Night at the Heron</source>
      <translation>Notte all’Airone</translation>
    </message>
    <message>
      <source>Old Tobit</source>
      <translation>Vecchio Tobia</translation>
    </message>
    <message>
      <source>Old hound</source>
      <translation>Vecchio segugio</translation>
    </message>
    <message>
      <source>Old king</source>
      <translation>Vecchio re</translation>
    </message>
    <message>
      <source>Open the door in the hill</source>
      <translation>Aprire la porta nella collina</translation>
    </message>
    <message>
      <source>Party</source>
      <translation>Gruppo</translation>
    </message>
    <message>
      <source>Pilot</source>
      <translation>Timoniere</translation>
    </message>
    <message>
      <source>Pine</source>
      <translation>Pino</translation>
    </message>
    <message>
      <source>Pistol</source>
      <translation>Pistola</translation>
    </message>
    <message>
      <source>Poacher</source>
      <translation>Bracconiere</translation>
    </message>
    <message>
      <source>Polearm</source>
      <translation>Arma in asta</translation>
    </message>
    <message>
      <source>Provost Hale</source>
      <translation>Prevosto Hale</translation>
    </message>
    <message>
      <source>Pump</source>
      <translation>Pompa</translation>
    </message>
    <message>
      <source>Pump House Nine</source>
      <translation>Idrovora Nove</translation>
    </message>
    <message>
      <source>Raider</source>
      <translation>Predone</translation>
    </message>
    <message>
      <source>Raiders</source>
      <translation>Predoni</translation>
    </message>
    <message>
      <source>Rally</source>
      <translation>Incita</translation>
    </message>
    <message>
      <source>Rearguard</source>
      <translation>Retroguardia</translation>
    </message>
    <message>
      <source>Red Maud</source>
      <translation>Maud la Rossa</translation>
    </message>
    <message>
      <source>Red Maud's gang has taken the toll house and charges whatever a traveller carries. The party must get over the river, by the bridge or through the muddy ford. Move freely until someone draws a weapon; from then on the order matters. The gang runs if Maud falls.</source>
      <translation>La banda di Maud la Rossa ha preso la casa del dazio, e come pedaggio chiede tutto ciò che un viandante ha con sé. Il gruppo deve passare il fiume, sul ponte o per il guado fangoso. Ci si muove liberamente finché qualcuno non sguaina un’arma; da lì in poi si usa l’ordine di azione. Se Maud cade, i briganti scappano.</translation>
    </message>
    <message>
      <source>River mist</source>
      <translation>Bruma di fiume</translation>
    </message>
    <message>
      <source>Robber</source>
      <translation>Tombarolo</translation>
    </message>
    <message>
      <source>Robbers and dead</source>
      <translation>Tombaroli e morti</translation>
    </message>
    <message>
      <source>Rock hatching</source>
      <translation>Tratteggio della roccia</translation>
    </message>
    <message>
      <source>Rook</source>
      <translation>Gazza</translation>
    </message>
    <message>
      <source>Saint Orrin</source>
      <translation>Sant’Orrin</translation>
    </message>
    <message>
      <source>Sallow</source>
      <translation>Smorto</translation>
    </message>
    <message>
      <source>Say the litany</source>
      <translation>Recita la litania</translation>
    </message>
    <message>
      <source>Semi-automatic rifle</source>
      <translation>Fucile semiautomatico</translation>
    </message>
    <message>
      <source>Set the candle</source>
      <translation>Posa il cero</translation>
    </message>
    <message>
      <source>Set the candle at the king's head</source>
      <translation>Posare il cero al capezzale del re</translation>
    </message>
    <message>
      <source>Sexton</source>
      <translation>Sagrestano</translation>
    </message>
    <message>
      <source>Shift the slab</source>
      <translation>Sposta la lastra</translation>
    </message>
    <message>
      <source>Ships</source>
      <translation>Navi</translation>
    </message>
    <message>
      <source>Shotgun</source>
      <translation>Fucile a pompa</translation>
    </message>
    <message>
      <source>Shots at Sweep have -1 DICE.</source>
      <translation>Chi spara a Spazzacamino ha -1 DADO.</translation>
    </message>
    <message>
      <source>Shrike</source>
      <translation>Sparviero</translation>
    </message>
    <message>
      <source>Silver</source>
      <translation>Argento</translation>
    </message>
    <message>
      <source>Six kings, by the carvings. The seventh stone was never set.</source>
      <translation>Sei re, stando alle incisioni. La settima pietra non fu mai eretta.</translation>
    </message>
    <message>
      <source>Sluice Wardens</source>
      <translation>Custodi della Chiusa</translation>
    </message>
    <message>
      <source>Sniper rifle</source>
      <translation>Fucile di precisione</translation>
    </message>
    <message>
      <source>Snuffer</source>
      <translation>Smorzalumi</translation>
    </message>
    <message>
      <source>Socket</source>
      <translation>Candeliere</translation>
    </message>
    <message>
      <source>Something unfolds from behind the far tomb.</source>
      <translation>Qualcosa si rizza da dietro la tomba in fondo.</translation>
    </message>
    <message>
      <source>Soot Moth</source>
      <translation>Falena</translation>
    </message>
    <message>
      <source>Sorrel</source>
      <translation>Sorrel</translation>
    </message>
    <message>
      <source>Square</source>
      <translation>Piazza</translation>
    </message>
    <message>
      <source>Stable</source>
      <translation>Stalla</translation>
    </message>
    <message>
      <source>Start the pump</source>
      <translation>Avvia la pompa</translation>
    </message>
    <message>
      <source>Stones</source>
      <translation>Menhir</translation>
    </message>
    <message>
      <source>Store</source>
      <translation>Dispensa</translation>
    </message>
    <message>
      <source>Strike together</source>
      <translation>Colpire insieme</translation>
    </message>
    <message>
      <source>Submachine gun</source>
      <translation>Mitra</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>Spazzacamino</translation>
    </message>
    <message>
      <source>Swing across</source>
      <translation>Lanciati con una cima</translation>
    </message>
    <message>
      <source>Sword</source>
      <translation>Spada</translation>
    </message>
    <message>
      <source>Take over</source>
      <translation>Conquista</translation>
    </message>
    <message>
      <source>Tallow</source>
      <translation>Moccolo</translation>
    </message>
    <message>
      <source>Tallyman</source>
      <translation>Contabile</translation>
    </message>
    <message>
      <source>Tenor</source>
      <translation>Tenore</translation>
    </message>
    <message>
      <source>The Barrow Road</source>
      <translation>La strada del tumulo</translation>
    </message>
    <message>
      <source>The Cantor</source>
      <translation>Maestro cantore</translation>
    </message>
    <message>
      <source>The Crooked Lantern</source>
      <translation>La Lanterna Storta</translation>
    </message>
    <message>
      <source>The Drowned Bell</source>
      <translation>Campana a morto</translation>
    </message>
    <message>
      <source>The Heron</source>
      <translation>L’Airone</translation>
    </message>
    <message>
      <source>The King's Barrow</source>
      <translation>Il tumulo del re</translation>
    </message>
    <message>
      <source>The Toll at Wren Ford</source>
      <translation>Pedaggio al guado</translation>
    </message>
    <message>
      <source>The barman pours with the wrong hand, and keeps a mace by the tap.</source>
      <translation>Il taverniere mesce con la mano sbagliata, e tiene una mazza accanto alla spina.</translation>
    </message>
    <message>
      <source>The bell</source>
      <translation>La campana</translation>
    </message>
    <message>
      <source>The bell rings</source>
      <translation>Suona la campana</translation>
    </message>
    <message>
      <source>The candle burns down</source>
      <translation>Il cero si consuma</translation>
    </message>
    <message>
      <source>The chamber. The king talks first. He only wants to sleep.</source>
      <translation>La camera funebre. Il re prima parla: vuole soltanto dormire.</translation>
    </message>
    <message>
      <source>The cistern. Faces lie under the water. A crawlway leads north.</source>
      <translation>La cisterna. Sott’acqua si vedono dei volti. Un cunicolo porta a nord.</translation>
    </message>
    <message>
      <source>The clerk has barred his door. It holds Sallow for two rounds.</source>
      <translation>Lo scrivano ha sprangato la porta. Contro Smorto regge due round.</translation>
    </message>
    <message>
      <source>The corsair Shrike has grappled the Marigold, and the party are her only fighting passengers. They win by felling Captain Sorrel, or by cutting all three grapples so that the ships drift apart. They lose if the corsairs hold the wheel at the end of a round.

“Cut a grapple”, “Tip a plank” and “Swing across” are ready under Check or spell. Whoever fails a swing or stands on a tipped plank is in the sea: Alt-drag them there. The Shrike's watch below comes on deck by itself at the start of round 3.</source>
      <translation>La nave corsara Sparviero ha agganciato la Calendula, e i personaggi sono gli unici passeggeri che sanno combattere. Vincono se abbattono il capitano Sorrel, o se tagliano tutti e tre i rampini e le navi si separano. Perdono se a fine round i corsari tengono il timone.

«Taglia un rampino», «Rovescia una passerella» e «Lanciati con una cima» sono già pronte in «Prova o magia». Chi sbaglia il lancio o sta su una passerella rovesciata finisce in mare: portacelo con Alt+trascina. La guardia sottocoperta dello Sparviero sale sul ponte da sola all’inizio del round 3.</translation>
    </message>
    <message>
      <source>The corsairs win if they alone stand next to it as a round ends.</source>
      <translation>I corsari vincono se a fine round ci sono solo loro accanto al timone.</translation>
    </message>
    <message>
      <source>The first side to have all three lamps at the end of a turn scores 2 VP.</source>
      <translation>La prima fazione che ha tutti e tre i fanali a fine turno ottiene 2 PV.</translation>
    </message>
    <message>
      <source>The flame drowns in its wax. Only a fight will lay the king down now.</source>
      <translation>La fiamma annega nella cera. Ormai solo le armi possono ridare il sonno al re.</translation>
    </message>
    <message>
      <source>The gas drifts 2″ to the south.</source>
      <translation>Il gas si sposta di 2″ verso sud.</translation>
    </message>
    <message>
      <source>The ghoul</source>
      <translation>Il ghoul</translation>
    </message>
    <message>
      <source>The horn</source>
      <translation>Il corno</translation>
    </message>
    <message>
      <source>The inn</source>
      <translation>La locanda</translation>
    </message>
    <message>
      <source>The innkeeper is tied up behind the barred door. He has every key.</source>
      <translation>Il locandiere è legato dietro la porta sprangata. Ha tutte le chiavi.</translation>
    </message>
    <message>
      <source>The kennel. The last hound is old, and can be bought with a bone.</source>
      <translation>Il canile. L’ultimo segugio è vecchio, e si lascia comprare con un osso.</translation>
    </message>
    <message>
      <source>The king is sitting up on his bier, and cannot think why it is so dark. Whoever succeeds at “Set the candle” beside the socket at his head puts the whole household back to sleep. If the candle has burnt down, they must fight him for it.

Fog is on, and the players' screen shows this scene only when you say so. To copy the cave, try the copy guide's quick style. The door by the steps leads back to the road.</source>
      <translation>Il re siede sul catafalco, e non si spiega perché sia così buio. Chi riesce in «Posa il cero» accanto al candeliere, al suo capezzale, rimette a dormire tutta la corte. Se il cero si è consumato, non resta che combattere.

La nebbia è attiva, e lo schermo giocatori mostra questa scena solo quando lo decidi tu. Per copiare la grotta, prova lo stile rapido della guida alla copia. La porta presso i gradini riporta alla strada.</translation>
    </message>
    <message>
      <source>The king speaks</source>
      <translation>Il re parla</translation>
    </message>
    <message>
      <source>The king's household</source>
      <translation>Corte del re</translation>
    </message>
    <message>
      <source>The nave floods, and the drowned come up until someone cuts the rope.</source>
      <translation>La navata si allaga, e gli annegati continuano a salire finché qualcuno non recide la corda.</translation>
    </message>
    <message>
      <source>The nave. Wounded, Vane makes for the rope and rings the bell.</source>
      <translation>La navata. Se viene ferito, Vane corre alla corda e suona la campana.</translation>
    </message>
    <message>
      <source>The ossuary. A ghoul behind the far tomb takes whoever comes last.</source>
      <translation>L’ossario. Un ghoul, dietro la tomba in fondo, assale chi entra per ultimo.</translation>
    </message>
    <message>
      <source>The pantry. Someone is kicking a door, down the stairs.</source>
      <translation>La dispensa. In fondo alle scale qualcuno prende a calci una porta.</translation>
    </message>
    <message>
      <source>The party is taking a salt merchant's wagon through Crow Gap. A pine lies across the road, and it did not fall by itself. They win by getting the merchant off the mat to the east.

The archers are hidden from the players: reveal each as it shoots. Press F6 for an ordered round when the first arrow flies. The rearguard comes up the road by itself at the start of round 3. The raiders scatter if Hesk falls, and her bear then attacks whoever is nearest.</source>
      <translation>Il gruppo scorta il carro di un mercante di sale attraverso il Passo del Corvo. Un pino sbarra la strada, e non è caduto da solo. I personaggi vincono se fanno uscire il mercante dal tappetino, a est.

Gli arcieri sono nascosti ai giocatori: rivela ciascuno quando scocca. Alla prima freccia premi F6, per usare l’ordine di azione. La retroguardia risale la strada da sola all’inizio del round 3. Se Hesk cade i predoni si disperdono, e il suo orso attacca chiunque gli sia più vicino.</translation>
    </message>
    <message>
      <source>The pass</source>
      <translation>Il passo</translation>
    </message>
    <message>
      <source>The pool. The tinker's pack lies here, by a crawlway to the tomb.</source>
      <translation>La pozza. Qui c’è la bisaccia del calderaio, accanto a un cunicolo che porta alla tomba.</translation>
    </message>
    <message>
      <source>The robbers' camp. Its door is barred, and “Force a door” warns them.</source>
      <translation>L’accampamento dei tombaroli. La porta è sprangata, e «Sfonda una porta» li mette in allarme.</translation>
    </message>
    <message>
      <source>The sexton is tied up here. He knows of both secret doors.</source>
      <translation>Qui è legato il sagrestano. Conosce entrambe le porte segrete.</translation>
    </message>
    <message>
      <source>The stair. Muddy prints lead north. From the east comes a drip.</source>
      <translation>La scala. Orme di fango vanno a nord. Da est arriva un gocciolio.</translation>
    </message>
    <message>
      <source>The tinker hides here. He will tell of a crawlway by the pool.</source>
      <translation>Qui si nasconde il calderaio. Racconterà di un cunicolo vicino alla pozza.</translation>
    </message>
    <message>
      <source>The travellers are at supper in the Heron when a chair goes over upstairs. Two guests have come for the ledger of the toll clerk in the far bedroom. The innkeeper is locked in his own cellar, and the man behind the bar is not his cousin.

Page Up and Page Down show the other storeys, also in the middle of a drag: a character finds the stairs by itself. Each storey has its own fog. The archer on the gallery can see the common room over the railing.</source>
      <translation>I viaggiatori sono a cena all’Airone quando di sopra si rovescia una sedia. Due ospiti sono venuti per il libro mastro dello scrivano del dazio, che dorme nella camera in fondo. Il locandiere è chiuso nella sua stessa cantina, e l’uomo dietro il bancone non è suo cugino.

Pag↑ e Pag↓ mostrano gli altri piani, anche mentre trascini: il personaggio trova le scale da solo. Ogni piano ha la sua nebbia. L’arciere sul ballatoio vede la sala comune da sopra la ringhiera.</translation>
    </message>
    <message>
      <source>The treasury: forty silver cups. Take one, and the bell rings itself.</source>
      <translation>Il tesoro: quaranta calici d’argento. Basta prenderne uno e la campana suona da sola.</translation>
    </message>
    <message>
      <source>The watch below</source>
      <translation>La guardia sottocoperta</translation>
    </message>
    <message>
      <source>The wind has slammed it. “Shift the slab” opens it.</source>
      <translation>L’ha chiusa il vento. Si apre con «Sposta la lastra».</translation>
    </message>
    <message>
      <source>Three signal lamps still stand in Vesper Cross: on the clock tower, on the granary and in the square. The Lamplighters must show a light to the relief column, and the Ashen Tithe has come to keep the town dark.

Both warbands are deployed, so pick a model and drag it. Height decides this fight. Ladders are safe, walls need a climb, and the alleys between the roofs can be jumped. A gantry crosses the street to each tall ruin. Page Up and Page Down show the other storeys.</source>
      <translation>A Borgo Vespro restano in piedi tre fanali di segnalazione: sulla torre dell’orologio, sul granaio e in piazza. I Lampionai devono mostrare una luce alla colonna di soccorso, e la Decima di Cenere è venuta a tenere il borgo al buio.

Le due bande sono già schierate: scegli un modello e trascinalo. Qui vince chi sta in alto. Le scale a pioli sono sicure, sui muri bisogna arrampicarsi, e i vicoli tra i tetti si possono saltare. Una passerella attraversa la strada fino a ciascuna delle rovine alte. Pag↑ e Pag↓ mostrano gli altri piani.</translation>
    </message>
    <message>
      <source>Thug</source>
      <translation>Sgherro</translation>
    </message>
    <message>
      <source>Tinker</source>
      <translation>Calderaio</translation>
    </message>
    <message>
      <source>Tip a plank</source>
      <translation>Rovescia una passerella</translation>
    </message>
    <message>
      <source>To the inn</source>
      <translation>Alla locanda</translation>
    </message>
    <message>
      <source>Toll house</source>
      <translation>Casa del dazio</translation>
    </message>
    <message>
      <source>Tower</source>
      <translation>Torre</translation>
    </message>
    <message>
      <source>Two successes at “Heave the pine” clear the road.</source>
      <translation>Due successi in «Sposta il pino» liberano la strada.</translation>
    </message>
    <message>
      <source>Valve</source>
      <translation>Valvola</translation>
    </message>
    <message>
      <source>Vane</source>
      <translation>Vane</translation>
    </message>
    <message>
      <source>Vane reaches the rope</source>
      <translation>Vane arriva alla corda</translation>
    </message>
    <message>
      <source>Vault the bar</source>
      <translation>Scavalca il bancone</translation>
    </message>
    <message>
      <source>Vesper Cross</source>
      <translation>Borgo Vespro</translation>
    </message>
    <message>
      <source>Weather lore</source>
      <translation>Magia del tempo</translation>
    </message>
    <message>
      <source>Wet feet</source>
      <translation>Piedi a mollo</translation>
    </message>
    <message>
      <source>Wheel</source>
      <translation>Timone</translation>
    </message>
    <message>
      <source>Whoever holds Pump House Nine decides whose trenches flood. The Sluice Wardens go over the top to seize the pump, the valve and the gate before the Cinder Choir can.

Both warbands are deployed, so pick a model and drag it. The trenches and sandbags give cover, the wire and the gas are dangerous, and the pump stands on the roof, up a ladder.</source>
      <translation>Chi tiene l’Idrovora Nove decide quali trincee si allagano. I Custodi della Chiusa escono all’assalto per prendere la pompa, la valvola e la paratoia prima del Coro di Brace.

Le due bande sono già schierate: scegli un modello e trascinalo. Trincee e sacchi di sabbia danno copertura, il filo spinato e il gas sono pericolosi, e la pompa è sul tetto, in cima a una scala a pioli.</translation>
    </message>
    <message>
      <source>Wick</source>
      <translation>Stoppino</translation>
    </message>
    <message>
      <source>Will</source>
      <translation>Volontà</translation>
    </message>
    <message>
      <source>bakery</source>
      <translation>forno</translation>
    </message>
    <message>
      <source>bar</source>
      <translation>bancone</translation>
    </message>
    <message>
      <source>barrel</source>
      <translation>barile</translation>
    </message>
    <message>
      <source>barricade</source>
      <translation>barricata</translation>
    </message>
    <message>
      <source>barrow</source>
      <translation>tumulo</translation>
    </message>
    <message>
      <source>barrow door</source>
      <translation>porta del tumulo</translation>
    </message>
    <message>
      <source>bed</source>
      <translation>letto</translation>
    </message>
    <message>
      <source>bier</source>
      <translation>catafalco</translation>
    </message>
    <message>
      <source>bones</source>
      <translation>ossa</translation>
    </message>
    <message>
      <source>bow</source>
      <translation>arco</translation>
    </message>
    <message>
      <source>brazier</source>
      <translation>braciere</translation>
    </message>
    <message>
      <source>broken sewer</source>
      <translation>fogna crollata</translation>
    </message>
    <message>
      <source>bronze blade</source>
      <translation>lama di bronzo</translation>
    </message>
    <message>
      <source>bronze doors</source>
      <translation>porte di bronzo</translation>
    </message>
    <message>
      <source>brook</source>
      <translation>ruscello</translation>
    </message>
    <message>
      <source>burning sail</source>
      <translation>vela in fiamme</translation>
    </message>
    <message>
      <source>campfire</source>
      <translation>falò</translation>
    </message>
    <message>
      <source>cask</source>
      <translation>botte</translation>
    </message>
    <message>
      <source>chimney</source>
      <translation>ciminiera</translation>
    </message>
    <message>
      <source>churchyard</source>
      <translation>camposanto</translation>
    </message>
    <message>
      <source>cistern</source>
      <translation>cisterna</translation>
    </message>
    <message>
      <source>claws</source>
      <translation>artigli</translation>
    </message>
    <message>
      <source>clock tower</source>
      <translation>torre dell’orologio</translation>
    </message>
    <message>
      <source>coal store</source>
      <translation>carbonaia</translation>
    </message>
    <message>
      <source>cold hands</source>
      <translation>mani gelide</translation>
    </message>
    <message>
      <source>crag</source>
      <translation>rupe</translation>
    </message>
    <message>
      <source>crater</source>
      <translation>cratere</translation>
    </message>
    <message>
      <source>crossbow</source>
      <translation>balestra</translation>
    </message>
    <message>
      <source>elder</source>
      <translation>sambuco</translation>
    </message>
    <message>
      <source>fallen pine</source>
      <translation>pino caduto</translation>
    </message>
    <message>
      <source>fists</source>
      <translation>pugni</translation>
    </message>
    <message>
      <source>flood</source>
      <translation>allagamento</translation>
    </message>
    <message>
      <source>ford</source>
      <translation>guado</translation>
    </message>
    <message>
      <source>forge</source>
      <translation>fucina</translation>
    </message>
    <message>
      <source>fountain</source>
      <translation>fontana</translation>
    </message>
    <message>
      <source>front door</source>
      <translation>porta d’ingresso</translation>
    </message>
    <message>
      <source>gantry</source>
      <translation>passerella</translation>
    </message>
    <message>
      <source>gatehouse</source>
      <translation>corpo di guardia</translation>
    </message>
    <message>
      <source>granary</source>
      <translation>granaio</translation>
    </message>
    <message>
      <source>guildhall</source>
      <translation>palazzo della gilda</translation>
    </message>
    <message>
      <source>hearth</source>
      <translation>focolare</translation>
    </message>
    <message>
      <source>inn</source>
      <translation>locanda</translation>
    </message>
    <message>
      <source>king's sword</source>
      <translation>spada del re</translation>
    </message>
    <message>
      <source>kitchen table</source>
      <translation>tavolo da cucina</translation>
    </message>
    <message>
      <source>knife</source>
      <translation>coltello</translation>
    </message>
    <message>
      <source>leather</source>
      <translation>cuoio</translation>
    </message>
    <message>
      <source>mace</source>
      <translation>mazza</translation>
    </message>
    <message>
      <source>mail</source>
      <translation>cotta di maglia</translation>
    </message>
    <message>
      <source>mast</source>
      <translation>albero</translation>
    </message>
    <message>
      <source>open hold</source>
      <translation>stiva aperta</translation>
    </message>
    <message>
      <source>parapet</source>
      <translation>parapetto</translation>
    </message>
    <message>
      <source>paws</source>
      <translation>zampe</translation>
    </message>
    <message>
      <source>pew</source>
      <translation>panca</translation>
    </message>
    <message>
      <source>pick</source>
      <translation>piccone</translation>
    </message>
    <message>
      <source>pool</source>
      <translation>pozza</translation>
    </message>
    <message>
      <source>pump house</source>
      <translation>idrovora</translation>
    </message>
    <message>
      <source>quarterdeck rail</source>
      <translation>balaustra del cassero</translation>
    </message>
    <message>
      <source>rail</source>
      <translation>murata</translation>
    </message>
    <message>
      <source>railing</source>
      <translation>ringhiera</translation>
    </message>
    <message>
      <source>reef</source>
      <translation>scogli</translation>
    </message>
    <message>
      <source>ruin</source>
      <translation>rovina</translation>
    </message>
    <message>
      <source>sandbags</source>
      <translation>sacchi di sabbia</translation>
    </message>
    <message>
      <source>scree</source>
      <translation>ghiaione</translation>
    </message>
    <message>
      <source>slag heap</source>
      <translation>cumulo di scorie</translation>
    </message>
    <message>
      <source>sluice</source>
      <translation>chiusa</translation>
    </message>
    <message>
      <source>spear</source>
      <translation>lancia</translation>
    </message>
    <message>
      <source>spilt ale</source>
      <translation>birra versata</translation>
    </message>
    <message>
      <source>spoil heap</source>
      <translation>terra di scavo</translation>
    </message>
    <message>
      <source>stable</source>
      <translation>stalla</translation>
    </message>
    <message>
      <source>stalagmite</source>
      <translation>stalagmite</translation>
    </message>
    <message>
      <source>stone</source>
      <translation>menhir</translation>
    </message>
    <message>
      <source>stool</source>
      <translation>sgabello</translation>
    </message>
    <message>
      <source>sword</source>
      <translation>spada</translation>
    </message>
    <message>
      <source>table</source>
      <translation>tavolo</translation>
    </message>
    <message>
      <source>teeth</source>
      <translation>zanne</translation>
    </message>
    <message>
      <source>tomb</source>
      <translation>tomba</translation>
    </message>
    <message>
      <source>wagon</source>
      <translation>carro</translation>
    </message>
    <message>
      <source>well</source>
      <translation>pozzo</translation>
    </message>
    <message>
      <source>wine rack</source>
      <translation>rastrelliera dei vini</translation>
    </message>
  </context>
</TS>
