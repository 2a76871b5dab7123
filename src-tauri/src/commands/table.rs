// Every command, declared once. The dispatch, the permission (`build.rs`) and the page's types
// are all made from this table. A body gets the arguments and the `Context`, on the blocking pool.

commands! {
    load() -> Loaded = |app| Ok(app.load());
    pause(game: GameKind) -> View = |app| app.games.set_paused(game, true);
    resume(game: GameKind) -> View = |app| app.games.set_paused(game, false);
    undo_new(game: GameKind) -> View = |app| app.games.undo_new(game);
    games_in_progress() -> Vec<GameInProgress> = |app| Ok(app.games.in_progress());
    continue_game(game: GameKind, key: String) -> View = |app| app.games.continue_game(game, &key);
    log_failure(message: String) -> () = |app| {
        app.log.record("page", message);
        Ok(())
    };
    announce(text: String) -> () = |app| {
        app.announcer.announce(text);
        Ok(())
    };

    candy_new(setup: CandySetup) -> CandyView = |app| candy::start(&app.games.candy, setup);
    candy_play(turn: u64, action: bonbomb_candy::Action) -> CandyReply =
        |app| app.games.candy.play(turn, action);
    candy_switch(mode: CandyMode) -> Option<CandyView> =
        |app| candy::switch(&app.games.candy, mode);
    candy_map() -> CandyMap = |app| Ok(CandyMap::of(&app.games.sessions.saves.profile));
    candy_hint() -> AtTurn<bonbomb_candy::Hint> = |app| candy::advice::hint(&app.games.candy);
    candy_swaps() -> CandySwaps = |app| candy::advice::swaps(&app.games.candy);
    candy_review(id: Option<String>) -> bonbomb_candy::Review =
        |app| candy::advice::review(&app.games.candy, optional_id(id)?);
    candy_chances(id: String, step: usize) -> Option<bonbomb_candy::Chances> =
        |app| candy::advice::chances(&app.games.candy, id.parse()?, step);
    candy_play_from(id: String, step: usize) -> CandyView =
        |app| app.games.candy.play_from(id.parse()?, step);
    candy_shown(turn: u64) -> u64 = |app| app.games.candy.shown(turn);
    candy_medals(dates: Vec<Date>) -> Vec<candy::medals::MedalScores> =
        |app| app.games.medals.of(&dates);

    mines_new(setup: MinesSetup) -> MinesView = |app| mines::start(&app.games.mines, setup);
    mines_play(turn: u64, action: bonbomb_mines::Action, pointer: Option<Vec<Sample>>) -> MinesReply =
        |app| app.games.mines.play_by_pointer(turn, action, pointer::stored(pointer));
    mines_tool(tool: MinesTool) -> () = |app| app.games.mines.set_controls(tool);
    mines_check(cols: usize, rows: usize, mines: usize) -> () = |_| mines::check(cols, rows, mines);
    mines_hint() -> AtTurn<bonbomb_mines::Hint> =
        |app| mines::advice::hint(&app.games.mines, &app.games.hinted_mines);
    mines_odds() -> AtTurn<bonbomb_mines::Odds> = |app| mines::advice::odds(&app.games.mines);
    mines_review(id: Option<String>) -> MinesReview =
        |app| mines::review(&app.games.mines, optional_id(id)?);
    mines_retry() -> MinesView = |app| app.games.mines.retry(None);
    mines_take_back() -> MinesView = |app| app.games.mines.take_back();
    mines_standard() -> Option<MinesView> = |app| Ok(app.games.mines.view_in(mines::STANDARD_SLOT));
    mines_switch() -> Option<MinesView> = |app| Ok(app.games.mines.switch(mines::STANDARD_SLOT));

    mines_analysis(id: String) -> MinesAnalysis =
        |app| analysis::analyse(&app.games.mines, id.parse()?);
    mines_odds_at(id: String, step: usize) -> bonbomb_mines::Odds =
        |app| analysis::odds_at(&app.games.mines, id.parse()?, step);
    mines_pointer(id: String) -> Vec<PointerPlace> =
        |app| pointer::path(&app.games.mines, id.parse()?);
    mines_zini(id: String) -> OpenedReplay =
        |app| analysis::open_zini(&app.games.mines, id.parse()?);
    mines_play_from(id: String, step: usize) -> MinesView =
        |app| app.games.mines.play_from(id.parse()?, step);
    mines_progress(shelf: RecordGroup, period: Option<Period>) -> MinesProgress =
        |app| Ok(app.games.mines_progress(&shelf, period));

    learn_map() -> LearnMap = |app| Ok(LearnMap::of(&app.games.sessions));
    lesson_start(lesson: Lesson, board: Option<usize>) -> MinesView =
        |app| learn::start_lesson(&app.games.mines, &app.games.sessions, lesson, board);
    drill_new(pattern: Option<Pattern>, seed: Option<String>) -> MinesView = |app| {
        let Games { mines, sessions, studies, .. } = &app.games;
        learn::start_drill(mines, sessions, studies, pattern, seed.as_deref())
    };

    daily_start(game: GameKind, date: Date) -> View = |app| app.games.start_daily(game, date);
    daily_calendar(today: Date) -> Calendar = |app| Ok(app.games.sessions.calendar(today));

    history_shelves() -> Vec<GroupCount> = |app| Ok(app.games.groups());
    history_stats(shelf: RecordGroup, period: Option<Period>) -> Stats =
        |app| Ok(app.games.stats(&shelf, period));
    history_games(shelf: RecordGroup, skip: usize, period: Option<Period>) -> GamePage =
        |app| Ok(app.games.finished_games(&shelf, period, skip));
    history_progress(shelf: RecordGroup, period: Option<Period>, compared: Vec<Period>) -> Progress =
        |app| Ok(app.games.progress(&shelf, period, &compared));
    history_csv(path: ChosenPath, game: GameKind, words: Option<Words>, decimal: Option<DecimalMark>) -> usize = |app| {
        let Games { sessions, mines, .. } = &app.games;
        let language = Language { words: words.unwrap_or_default(), decimal: decimal.unwrap_or_default() };
        app.files.write(&path, |to| history_csv::write(sessions, mines, game, &language, to))
    };
    history_replay(id: String) -> Replay = |app| app.games.replay(id.parse()?);
    history_view(id: String, step: usize) -> View = |app| app.games.view_at(id.parse()?, step);
    history_retry(id: String) -> Opened = |app| app.games.retry(id.parse()?);

    open_code(text: String) -> Opened = |app| app.games.open_code(&text);
    mbf_open(path: ChosenPath) -> MinesView =
        |app| mines::mbf::open(&app.games.mines, app.files.read(&path)?);
    mbf_save(path: ChosenPath, id: String) -> () =
        |app| app.files.write_bytes(&path, &mines::mbf::bytes(&app.games.mines, id.parse()?)?);
    files_offered() -> Vec<String> = |app| Ok(app.offered.take());
    replay_open(path: ChosenPath) -> OpenedReplay =
        |app| replay_files::open(&app.games.mines, app.files.read(&path)?);
    replay_import(paths: Vec<ChosenPath>) -> ReplaysImported = |app| {
        let files = paths.iter().map(|path| app.files.read(path));
        replay_files::import(&app.games.mines, &app.games.sessions, files)
    };
    replay_save(path: ChosenPath, id: String, format: ReplayFormat) -> SavedReplay = |app| {
        let (bytes, saved) = replay_files::bytes(&app.games.mines, id.parse()?, format)?;
        app.files.write_bytes(&path, &bytes).map(|()| saved)
    };
    backup_export(path: ChosenPath) -> Exported = |app| {
        let export = backup::Export::prepare(&app.games.sessions, || app.files.read(&path))?;
        app.files.write(&path, |to| export.write(to))
    };
    backup_import(path: ChosenPath) -> Imported = |app| app.games.import(|| app.files.read(&path));
    erase() -> () = |app| app.games.sessions.erase();
}
