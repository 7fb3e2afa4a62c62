// What only someone who has logged in needs.
export { DebugButton, Debugger } from "../debugger/debugger";
export { BotPage } from "../league/bot_page";
export { LadderPage } from "../league/ladder_page";
export { OwnMarksPage } from "../marks/own_marks";
export { AccountPage } from "../pages/account_page";
export { UploadNews } from "../upload/upload_news";
export { UploadPage } from "../upload/upload_page";
export { LocalBotPage } from "../local/bot_page";
