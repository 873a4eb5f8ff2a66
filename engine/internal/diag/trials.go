package diag

// What trial games show.
var (
	UnusedParam = message("unused-param",
		`nothing reads the param {1}; use it in a formula or an event, or remove it`,
		`rien ne lit le paramètre {1} ; utilisez-le dans une formule ou un événement, ou retirez-le`)
	IdleEvent = message("idle-event",
		`this event never happened in {1} trial games; check its when and its on`,
		`cet événement n'a eu lieu dans aucune des {1} parties d'essai ; vérifiez son when et son on`)
	IdleEnd = message("idle-end",
		`the end {1} was never reached in {2} trial games; check its when`,
		`la fin {1} n'a été atteinte dans aucune des {2} parties d'essai ; vérifiez son when`)
	RarelyEnds = message("rarely-ends",
		`{1} of {2} trial games ran to the round limit; if that is meant, write ignore = ["rarely-ends"] at the top of the file`,
		`{1} parties d'essai sur {2} sont allées jusqu'à la limite de manches ; si c'est voulu, écrivez ignore = ["rarely-ends"] en haut du fichier`)
	InTrial = phrase(
		`{1}; seen in a trial game, with --seed {2}`,
		`{1} ; constaté dans une partie d'essai, avec --seed {2}`)
)

// Why a test fails.
var (
	NotAsExpected = message("test-failed", `this does not hold`, `ceci est faux`)
	OtherEnd      = message("test-failed", `the game's end is {1}`, `la fin de la partie est {1}`)
	NoEndYet      = message("test-failed",
		`the game is not over; ends are tested after each round, so give the test rounds = 1 or more`,
		`la partie n'est pas finie ; les fins sont testées après chaque manche, donnez donc au test rounds = 1 ou plus`)
	NotTold  = message("test-failed", `this was never told`, `ceci n'a jamais été raconté`)
	DiceLeft = message("test-failed",
		`{1} of this test's dice were never rolled; it plays one turn unless it has turns or rounds`,
		`des dés de ce test n'ont pas été lancés ({1}) ; sans turns ni rounds, il ne joue qu'un tour`)
	AnswerLeft = message("test-failed",
		`no decision was left to take this answer`,
		`il ne restait aucune décision pour cette réponse`)
	IllegalAnswer = message("illegal-answer",
		`this is not an answer to: {1}`,
		`ce n'est pas une réponse possible à : {1}`)
	NotRefused = message("test-failed",
		`this should be refused, but it is an answer to: {1}`,
		`ceci devrait être refusé, or c'est une réponse possible à : {1}`)
	ResumedDiffers = message("test-failed",
		`once saved and resumed, the game is not the same`,
		`une fois enregistrée puis reprise, la partie n'est plus la même`)
	DidNotFail = message("test-failed", `the error {1} did not happen`, `l'erreur {1} ne s'est pas produite`)
	EmptyTest  = message("empty-test",
		`this test could never fail; give it expect, told, end or fails`,
		`ce test ne peut pas échouer ; donnez-lui expect, told, end ou fails`)
	FailsAndExpects = message("conflicting-keys",
		`a test that fails leaves nothing to expect; write two tests`,
		`un test qui attend une erreur ne peut rien attendre d'autre ; écrivez deux tests`)
	OneLength = message("conflicting-keys",
		`a test has only one of turns, rounds and do`,
		`un test n'a qu'une seule des clés turns, rounds et do`)
	ItIs       = phrase(`{1} is {2}`, `{1} vaut {2}`)
	TestNumber = phrase(`test {1}`, `test {1}`)
)
