package words

// koreanFiles says why a file is refused, and how it was read. A flag that has an argument stands in backticks with it.
var koreanFiles = map[string]string{
	// Statements and settlement files.
	"%.40q is not a date":    "%.40q 값은 날짜가 아닙니다",
	"%.60q is not a balance": "%.60q 값은 잔액 형식이 아닙니다",
	"%.60q is not an entry":  "%.60q 값은 거래 내역 형식이 아닙니다",
	"%q is not a date":       "%q 값은 날짜가 아닙니다",
	"%s is %s, but the entries give %s: a difference of %s": "%s: 파일에는 %s인데 내역으로 계산하면 %s입니다(차이 %s)",
	"%s makes the statement's total too large":              "%s 내역을 더하면 거래내역서의 합계가 너무 커집니다",
	"%s repeats an id, and is not read":                     "%s 열은 ID가 중복되어 읽지 않습니다",
	"%v; it breaks in %d places in all":                     "%v. 잔액이 이어지지 않는 곳은 모두 %d군데입니다",
	"%w; until then their rows count as they are written":   "%w. 지정하기 전까지 해당 행은 적힌 그대로 집계합니다",
	"--currency: %w": "--currency: %w",
	"a statement must be a saved file of at most %d MiB": "거래내역서는 %dMiB 이하의 저장된 파일이어야 합니다",
	"balance %s: %w":                                   "잔액(`%s`): %w",
	"currencies are mixed: %s and %s":                  "통화가 섞여 있습니다: %s, `%s`",
	"entry %d: %w":                                     "%d번째 내역: %w",
	"has no kind or status, and is read as a sale":     "종류도 상태도 없어 매출로 읽습니다",
	"has no order id by which to look for its sale":    "원매출을 찾을 주문번호 없이 적혀 있습니다",
	"in Amt, %q is negative, which the format forbids": "`Amt` 항목의 %q 값이 음수입니다. 이 형식에서는 음수를 쓸 수 없습니다",
	"in Amt, %w": "`Amt` 항목: %w",
	"in CdtDbtInd, %.20q is not CRDT or DBIT":                "`CdtDbtInd` 항목의 %.20q 값은 `CRDT`도 `DBIT`도 아닙니다",
	"in Sts, %.40q does not say whether the entry is booked": "`Sts` 항목의 %.40q 값으로는 기장된 내역인지 알 수 없습니다",
	"it continues a page that is not in the file":            "앞 페이지가 파일에 없습니다",
	"it continues on a page that is not in the file":         "이어지는 다음 페이지가 파일에 없습니다",
	"it has more than the limit of %d transactions":          "거래가 한도인 %d건보다 많습니다",
	"it has neither a booking date nor a value date":         "기장일도 기산일도 없습니다",
	"line %d, :%s: %w": "%d번째 줄, :%s: %w",
	"line %d: %w":      "%d번째 줄: %w",
	"line %d: a field is longer than the limit of %d MiB":  "%d번째 줄: 필드가 한도인 %dMiB보다 깁니다",
	"no :20: or :25: has begun a message":                  "전문을 시작하는 :20: 또는 :25: 필드가 앞에 없습니다",
	"row %d %s":                                            "%d행은 %s",
	"row %d has an amount under both %s and %s":            "%d행은 %s 열과 %s 열에 모두 금액이 있습니다",
	"row %d has no amount under %s or %s":                  "%d행은 %s 열에도 %s 열에도 금액이 없습니다",
	"row %d, %s: %.60q is not between 0 and the sale's %s": "%d행, %s: %.60q 값은 0 이상, 매출액(%s) 이하여야 합니다",
	"row %d, %s: %.60q is too large an amount":             "%d행, %s: %.60q 값은 너무 큰 금액입니다",
	"row %d, %s: %w":                                       "%d행, %s: %w",
	"row %d, %s: the cell is empty":                        "%d행, %s: 칸이 비어 있습니다",
	"row %d, the first of %d such rows, %s":                "%d행을 비롯한 %d개 행은 %s",
	"row %d: %s is refunded of a sale of %s":               "%d행: 환불액(%s)이 매출액(%s)보다 큽니다",
	"stands beside a sale of the same order":               "같은 주문의 매출 행과 함께 있습니다",
	"stands beside another row of the same order":          "같은 주문의 다른 행과 함께 있습니다",
	"the account is longer than the limit of %d bytes":     "계좌번호가 한도인 %d바이트보다 깁니다",
	"the closing balance":                                  "기말 잔액",
	"the entry's text is longer than the limit of %d MiB":  "내역의 적요가 한도인 %dMiB보다 깁니다",
	"the file has more than the limit of %d statements":    "파일의 거래내역서가 한도인 %d개보다 많습니다",
	"the file has no column for the payout date":           "파일에 지급일 열이 없습니다",
	"the message before this one has no closing balance":   "바로 앞 전문에 기말 잔액이 없습니다",
	"the order id": "주문번호",
	"the summary counts %d entries, but the file has %d": "요약에는 내역이 %d건인데 파일에는 %d건이 있습니다",
	"the time of a sale":                   "매출 시각",
	"the total of %s in row %d":            "%[2]d행의 %[1]s 합계",
	"the total of credits above the table": "표 위의 입금 합계",
	"the total of debits above the table":  "표 위의 출금 합계",
	"the XML is damaged or cut off: %s":    "XML이 손상되었거나 중간에 잘렸습니다: `%s`",

	"no column for amounts among %.40q; name it with --column amount=Header, or with --column credit=Header --column debit=Header": "" +
		"금액 열이 없습니다(읽지 않은 열: %.40q). `--column amount=Header` 옵션이나 `--column credit=Header --column debit=Header` 옵션으로 지정하세요",
	"row %d, %s: %.60q does not say whether money came in or went out, and the amounts have no signs": "" +
		"%d행, %s: %.60q 값으로는 입금인지 출금인지 알 수 없고, 금액에도 부호가 없습니다",
	"the file does not name its currency; give it with --currency, such as --currency USD": "" +
		"파일에 통화가 없습니다. --currency 옵션으로 지정하세요(예: `--currency USD`)",
	"the running balance changes by %s between rows %d and %d, which no entry explains": "" +
		"%[2]d행과 %[3]d행 사이에서 잔액이 %[1]s만큼 바뀌는데, 해당하는 내역이 없습니다",
	"the XML holds no camt.053 statement or camt.054 notification": "" +
		"XML에 camt.053 거래내역서나 camt.054 통지가 없습니다",
	"is out of place; a message has one opening balance, then its entries, then one closing balance": "" +
		"위치가 맞지 않습니다. 전문은 기초 잔액 하나, 거래 내역, 기말 잔액 하나의 순서여야 합니다",
	"it opens with %s, but the page before closes with %s: a difference of %s": "" +
		"기초 잔액은 %s인데 앞 페이지의 기말 잔액은 %s입니다(차이 %s)",
	"the file ends before a closing balance (:62F:); download it again": "" +
		"기말 잔액(:62F:)이 나오기 전에 파일이 끝납니다. 다시 내려받으세요",
	"%s has the words %.40q, and all their rows are counted as money in; if some are refunds, use --column %q": "" +
		"%s 열에 %.40q 값이 있으며, 해당 행은 모두 입금으로 집계합니다. 환불이 섞여 있다면 `--column %q` 옵션을 쓰세요",
	"no column has the amount refunded, so part refunds are missing; export the file again with it": "" +
		"환불액 열이 없어 부분 환불이 빠집니다. 환불액 열을 넣어 파일을 다시 내려받으세요",
	"no column has the status, so failed charges are counted as sales; export the file again with it": "" +
		"상태 열이 없어 실패한 결제도 매출로 집계합니다. 상태 열을 넣어 파일을 다시 내려받으세요",
	"row %d has a date under %s, and is counted as a sale with no refund; if a column has the amount refunded, name it with --column %s=Header": "" +
		"%d행은 %s 열에 날짜가 있지만 환불 없는 매출로 집계합니다. 환불액 열이 있다면 `--column %s=Header` 옵션으로 지정하세요",
	"row %d is called a cancel, and is counted as money in because amounts here have signs; if such rows are refunds, use --value WORD=refund": "" +
		"%d행은 취소로 표시되어 있지만, 금액에 부호를 쓰는 파일이므로 입금으로 집계합니다. 이런 행이 환불이라면 `--value WORD=refund` 옵션을 쓰세요",
	"row %d: %.40q %s; use --value %q if such a row is only a refund, or --value %q if it is a sale too": "" +
		"%d행: %.40q 행이 %s. 이런 행이 환불만 뜻하면 `--value %q` 옵션을, 매출도 함께 뜻하면 `--value %q` 옵션을 쓰세요",
	"row %d: %.40q does not say how much was refunded; name that column with --column %s=Header, or use --value %q if the row's amount is the refund": "" +
		"%d행: %.40q 값만으로는 환불액을 알 수 없습니다. `--column %s=Header` 옵션으로 환불액 열을 지정하거나, 이 행의 금액이 환불액이라면 `--value %q` 옵션을 쓰세요",
	"%w; download the gateway's settlement report, which has one, or name it with --column %s=Header (not read: %.40q)": "" +
		"%w. 지급일이 있는 결제사 정산 내역서를 내려받거나, `--column %s=Header` 옵션으로 열을 지정하세요(읽지 않은 열: %.40q)",
	"%w; if it has them, name them with --column %s=Header and --column %s=Header": "" +
		"%w. 해당 열이 있다면 `--column %s=Header` 옵션과 `--column %s=Header` 옵션으로 지정하세요",
	"its line of %s, paid out on %s, is in %.100q too; unpack the zip file, and import its files one by one": "" +
		"%[2]s에 지급된 %[1]s 내역이 %.100[3]q 파일에도 있습니다. zip 파일의 압축을 풀고 하나씩 가져오세요",
	"this is not a settlement file: it has no column for a fee, a net amount or a payout date": "" +
		"정산 파일이 아닙니다. 수수료, 정산액, 지급일 열이 하나도 없습니다",
	"row %d, %s: the amounts do not show whose VAT this is; use --column %q if it is charged on top of the fee, or --column vat= if it is not": "" +
		"%d행, %s: 금액만으로는 무엇의 부가세인지 알 수 없습니다. 수수료에 더해 청구되는 부가세라면 `--column %q` 옵션을, 아니라면 `--column vat=` 옵션을 쓰세요",
	"is called a cancel, and is read as a sale because amounts here have signs; if such rows are refunds, use --value WORD=refund": "" +
		"취소로 표시되어 있지만, 금액에 부호를 쓰는 파일이므로 매출로 읽습니다. 이런 행이 환불이라면 `--value WORD=refund` 옵션을 쓰세요",
	"row %d: %.40q has a fee, as a sale has; use --value %q if such a row is a sale, or --value %q if it is a hold with the right sign": "" +
		"%d행: %.40q 행에 매출처럼 수수료가 있습니다. 이런 행이 매출이면 `--value %q` 옵션을, 부호가 맞는 지급 보류이면 `--value %q` 옵션을 쓰세요",
	"%s names no zone, and is read in %s; if the report was made in another, use --timezone": "" +
		"%s 열에 시간대가 없어 `%s` 기준으로 읽습니다. 다른 시간대로 작성된 파일이면 --timezone 옵션을 쓰세요",
	"has a date of cancel, and is read as a sale; its refund counts only where it has a row of its own": "" +
		"취소일이 있지만 매출로 읽습니다. 환불은 별도의 행이 있을 때만 집계합니다",
	"is a sale whose status is a cancel; its refund counts only where it has a row of its own": "" +
		"상태가 취소인 매출입니다. 환불은 별도의 행이 있을 때만 집계합니다",
	"is left out, because its status says that no money moved": "" +
		"돈이 오가지 않은 상태이므로 제외합니다",
	"no column for %s among %.40q; name it with --column %s=Header": "" +
		"%s 열이 없습니다(읽지 않은 열: %.40q). `--column %s=Header` 옵션으로 지정하세요",
	"no column has the fee or the net amount, so every fee is read as 0": "" +
		"수수료 열도 정산액 열도 없어 수수료를 모두 0으로 읽습니다",
	"no column has the order id, so lines are named by %s; export the file again with it, or name it with --column %s=Header": "" +
		"주문번호 열이 없어 %s 열로 내역을 구분합니다. 주문번호 열을 넣어 파일을 다시 내려받거나, `--column %s=Header` 옵션으로 지정하세요",
	"row %d is neither a line nor a total, and lines follow it": "" +
		"%d행은 내역도 합계도 아닌데, 그 뒤에 내역이 이어집니다",
	"row %d, %s: the cell is empty, and a %s needs its order id": "" +
		"%d행, %s: 칸이 비어 있습니다. %s 내역에는 주문번호가 있어야 합니다",
	"the file has no column for %s; export it again with one": "" +
		"파일에 %s 열이 없습니다. 이 열을 넣어 다시 내려받으세요",
	"the total of %s in row %d is %s, but the lines give %s: a difference of %s; download the file again": "" +
		"%[2]d행의 %[1]s 합계는 %[3]s인데 내역을 더하면 %[4]s입니다(차이 %[5]s). 파일을 다시 내려받으세요",
	"row %d, %s: the words %.40q are not known; for each, say what it means with --value %q, one of %s; or use --column %s= if that column says nothing about the money": "" +
		"%d행, %s: 알 수 없는 값이 있습니다: %.40q. 값마다 `--value %q` 옵션으로 뜻을 지정하세요(가능한 뜻: `%s`). 금액과 상관없는 열이라면 `--column %s=` 옵션을 쓰세요",
	"%s has both signs and is mostly negative, and no balance tells which is money out; write debits as positive numbers": "" +
		"%s 열에 양수와 음수가 섞여 있고 대부분 음수인데, 잔액이 없어 어느 쪽이 출금인지 알 수 없습니다. 출금액은 양수로 적어 주세요",
	"%s has negative amounts, and positive ones that %s calls money out; if the amounts' own signs are right, use --column direction=": "" +
		"%s 열에 음수가 있는데, %s 열이 출금이라고 표시한 양수도 있습니다. 금액의 부호가 맞다면 `--column direction=` 옵션을 쓰세요",
	"%s has only positive amounts, and %s calls them debits; use --column direction=%q if they went out, or --column direction= if they came in": "" +
		"%s 열은 모두 양수인데 %s 열은 이를 출금이라고 표시합니다. 나간 돈이면 `--column direction=%q` 옵션을, 들어온 돈이면 `--column direction=` 옵션을 쓰세요",
	"--units: %q is not major or minor": "" +
		"--units: %q 값은 쓸 수 없습니다. `major` 또는 `minor`여야 합니다",
	"row %d, %s: the status words %.40q are not known; for each, %s": "" +
		"%d행, %s: 알 수 없는 상태 값이 있습니다: %.40q. 값마다 %s",
	"the columns %.60q look like money and are not read; --column NAME=HEADER maps one": "" +
		"%.60q 열은 금액으로 보이지만 읽지 않습니다. 읽으려면 `--column NAME=HEADER` 옵션으로 지정하세요",
	"row %d: the file has more than the limit of %d total rows": "" +
		"%d행: 합계 행이 한도인 %d개보다 많습니다",
	"its line of %s at %s is in %.100q too; unpack the zip file, and import its files one by one": "" +
		"%[2]s의 %[1]s 내역이 %.100[3]q 파일에도 있습니다. zip 파일의 압축을 풀고 하나씩 가져오세요",

	// Tables, workbooks and their cells.
	"%.100q in the zip file: %w":                            "zip 파일 안의 %.100q: %w",
	"%.40q is not a known encoding, such as utf-8 or cp949": "%.40q 값은 알 수 없는 인코딩입니다(예: utf-8, cp949)",
	"%s is longer than the limit of %d MiB":                 "파일의 한 부분(`%s`)이 한도인 %dMiB보다 깁니다",
	"%s is made of more than the limit of %d XML parts":     "파일의 한 부분(`%s`)에 XML 구성 요소가 한도인 %d개보다 많습니다",
	"%v but %v": "%v, 반면 %v",
	"%w (%s); say which is which with --column name=Header": "%w(%s). `--column name=Header` 옵션으로 각 열을 지정하세요",
	"%w; save the sheet as CSV":                             "%w. 시트를 CSV로 저장하세요",
	"--column %s: no column is named %q (%s)":               "`--column %s`: 이름이 %q인 열이 없습니다(%s)",
	"--column: %q is not one of %s":                         "--column: %q 값은 쓸 수 없습니다. 가능한 값: `%s`",
	"--encoding: %w":                                        "--encoding: %w",
	"--password does not open the workbook":                 "--password 값으로는 엑셀 파일이 열리지 않습니다",
	"--sheet must name one of the workbook's sheets: %.40q": "--sheet 값은 엑셀 파일의 시트 중 하나여야 합니다: %.40q",
	"--value %s: %q is not one of %s":                       "`--value %s`: %q 값은 쓸 수 없습니다. 가능한 값: `%s`",
	"a cell is in column %d":                                "%d번째 열에 칸이 있습니다",
	"a record ends too soon":                                "레코드가 중간에 끝납니다",
	"a sheet is not where the workbook says":                "시트가 파일에 적힌 위치에 없습니다",
	"a sheet's name is longer than the limit of %d bytes":   "시트 이름이 한도인 %d바이트보다 깁니다",
	"a text or tag is longer than the limit of %d MiB":      "텍스트나 태그가 한도인 %dMiB보다 깁니다",
	"after row %d: %w":                                      "%d행 다음: `%w`",
	"cell %.20q is out of place":                            "%.20q 칸의 위치가 맞지 않습니다",
	"has more decimals than the %d of %s":                   "소수 자릿수가 너무 많습니다. %[2]s 금액은 소수 %[1]d자리까지입니다",
	"is empty":                                              "비어 있습니다",
	"is not %s text; %s":                                    "`%s` 텍스트가 아닙니다. %s",
	"is not a date":                                         "날짜가 아닙니다",
	"is not a time of day":                                  "시각이 아닙니다",
	"is not a whole number of minor units":                  "통화의 최소 단위로 적은 정수가 아닙니다",
	"is not an amount in %s":                                "%s 금액이 아닙니다",
	"is not an amount":                                      "금액이 아닙니다",
	"is too large an amount":                                "너무 큰 금액입니다",
	"it cannot be unpacked; download it again (%w)":         "압축을 풀 수 없습니다. 다시 내려받으세요(`%w`)",
	"it does not begin as a workbook does":                  "시작 부분이 엑셀 파일 형식이 아닙니다",
	"it has a password; unpack the zip file first":          "비밀번호가 걸려 있습니다. zip 파일의 압축을 먼저 푸세요",
	"it has no part %.60q":                                  "내부 파일 `%.60q` 없음",
	"its parts are larger than the file":                    "내부 파일의 크기가 전체 파일보다 큽니다",
	"line %d %s":                                            "%d번째 줄이 %s",
	"no row names a known column":                           "알려진 열 이름이 있는 행이 없습니다",
	"row %d has %.40q":                                      "%d행 내용: %.40q",
	"row %d has more than the limit of %d cells":            "%d행의 칸이 한도인 %d개보다 많습니다",
	"row %d has only %d of the header's %d cells":           "머리글은 %[3]d칸인데 %[1]d행은 %[2]d칸뿐입니다",
	"row %d is beyond the limit of %d cells or %d MiB":      "%d행이 한도(%d칸 또는 %dMiB)를 넘습니다",
	"row %d is longer than the limit of %d MiB":             "%d행이 한도인 %dMiB보다 깁니다",
	"row %d is out of place":                                "%d행의 위치가 맞지 않습니다",
	"row %d, %s: %.60q %w":                                  "%d행, %s: %.60q 값은 %w",
	"row %d, %s: the cell %w":                               "%d행, %s: 칸이 %w",
	"row %d, %s: the file has no such column":               "%d행, `%s`: 파일에 이 열이 없습니다",
	"row %d: %w":                                            "%d행: %w",
	"the file has no rows":                                  "파일에 행이 없습니다",
	"the file is cut off after row %d; download it again":   "파일이 %d행 다음에서 잘렸습니다. 다시 내려받으세요",
	"the file is empty":                                     "파일이 비어 있습니다",
	"the sheet %.40q is missing":                            "%.40q 시트가 없습니다",
	"the text of a cell is missing":                         "칸의 텍스트가 없습니다",
	"the text of cell %.20q is missing":                     "%.20q 칸의 텍스트가 없습니다",
	"the workbook has a password; give it with --password":  "엑셀 파일에 비밀번호가 걸려 있습니다. --password 옵션으로 입력하세요",
	"the XML is nested deeper than the limit of %d":         "XML이 한도인 %d단계보다 깊게 중첩되어 있습니다",
	"the zip file holds more than the limit of %d files":    "zip 파일에 든 파일이 한도인 %d개보다 많습니다",
	"the zip file is empty":                                 "zip 파일이 비어 있습니다",
	"this is an Excel 2003 XML file; %v":                    "엑셀 2003 XML 파일입니다. %v",
	"this is XML of a kind that is not read here":           "여기서는 읽을 수 없는 종류의 XML입니다",
	"this workbook is from Excel 95 or earlier; %v":         "엑셀 95 이하에서 만든 파일입니다. %v",

	"the workbook is damaged or cut off; download it again (%w)": "" +
		"엑셀 파일이 손상되었거나 중간에 잘렸습니다. 다시 내려받으세요(%w)",
	"the workbook unzips to more than the limit of %d MiB; save it as CSV": "" +
		"엑셀 파일의 압축을 푼 크기가 한도인 %dMiB보다 큽니다. CSV로 저장하세요",
	"the workbook's list of parts is longer than the limit of %d MiB": "" +
		"엑셀 파일의 내부 파일 목록이 한도인 %dMiB보다 깁니다",
	"the zip file has two files named %.100q; unpack it, and keep both": "" +
		"zip 파일에 이름이 %.100q인 파일이 두 개 있습니다. 두 파일이 모두 남도록 압축을 푸세요",
	"this old workbook (.xls) has a password, which opens only in xlsx; %v": "" +
		"비밀번호가 걸린 구형 엑셀 파일(.xls)입니다. 비밀번호는 xlsx 파일에서만 풀 수 있습니다. %v",
	"the file expands to more than the limit of %d times its size": "" +
		"파일을 풀면 한도인 원래 크기의 %d배를 넘습니다",
	"the rows skip or merge more than the limit of %d columns each; remove the cells far to the right": "" +
		"행마다 건너뛰거나 병합한 열이 한도인 %d개보다 많습니다. 오른쪽 멀리 있는 칸을 지우세요",
	"an XML element has more than the limit of %d attributes": "" +
		"XML 요소의 속성이 한도인 %d개보다 많습니다",
	"it cannot be unpacked here (%w); unpack the zip file first": "" +
		"여기서는 압축을 풀 수 없습니다(`%w`). zip 파일의 압축을 먼저 푸세요",
	"could be hours and minutes, or minutes and seconds; write it as 14:15:01": "" +
		"시와 분인지, 분과 초인지 알 수 없습니다. 14:15:01처럼 적어 주세요",
	"the workbook is larger than the limit of %d MiB for one with a password or in the old format; save it as CSV": "" +
		"비밀번호가 걸렸거나 구형인 엑셀 파일의 한도인 %dMiB보다 큽니다. CSV로 저장하세요",
	"the workbook's list of parts is longer than the limit of %d KiB": "" +
		"엑셀 파일의 내부 파일 목록이 한도인 %dKiB보다 깁니다",
	"this is an Office file but not a workbook; download the table as xlsx or CSV": "" +
		"오피스 파일이지만 엑셀 파일이 아닙니다. 표를 xlsx나 CSV로 내려받으세요",
	"could be more than one day; say which with --date-order dmy, mdy or ymd": "" +
		"여러 날짜로 읽힐 수 있습니다. `--date-order dmy`, `mdy`, `ymd` 중 하나로 순서를 지정하세요",
	"is in doubt, because %s; correct one, or use --date-order dmy, mdy or ymd": "" +
		"어느 날짜인지 확정할 수 없습니다(%s). 한쪽을 고치거나 `--date-order dmy`, `mdy`, `ymd` 중 하나로 순서를 지정하세요",
	"is not a date in the order that the file or --date-order gives": "" +
		"파일의 다른 날짜나 --date-order 옵션이 정한 연월일 순서에 맞지 않습니다",
	"correct what the file declares, or remove that and use --encoding cp949": "" +
		"파일에 선언된 인코딩을 고치거나, 선언을 지우고 `--encoding cp949` 옵션을 쓰세요",
	"name the file's encoding, such as --encoding cp949 for Korean Windows": "" +
		"파일의 인코딩을 지정하세요. 한글 윈도우에서 만든 파일이면 `--encoding cp949` 옵션을 쓰세요",
	"row %d: a cell opens with a quotation mark and does not end with one": "" +
		"%d행: 따옴표로 시작한 칸이 따옴표로 끝나지 않습니다",
	"the row after row %d is longer than the limit of %d MiB; is a quotation left open?": "" +
		"%d행의 다음 행이 한도인 %dMiB보다 깁니다. 닫지 않은 따옴표가 있는지 확인하세요",
	"--column %s= needs a header, since that column is required": "" +
		"필수 열이므로 `--column %s=` 뒤에 열 이름을 적어야 합니다",
	"no column for %s (%s); name its header with --column %s=Header": "" +
		"`%s` 열이 없습니다(%s). `--column %s=Header` 옵션으로 열 이름을 지정하세요",
	"row %d has two columns named %q; rename the one that is not meant": "" +
		"%d행에 이름이 %q인 열이 두 개 있습니다. 읽지 않을 열의 이름을 바꾸세요",
	"the file is not UTF-8 text; if it is text at all, try --encoding utf-16le": "" +
		"UTF-8 텍스트 파일이 아닙니다. 텍스트 파일이 맞다면 `--encoding utf-16le` 옵션을 써 보세요",
	"the sheets %.40q all have such a table; choose one with --sheet": "" +
		"%.40q 시트에 모두 이런 표가 있습니다. --sheet 옵션으로 하나를 고르세요",
	"there is no header within the limit of the first %d KiB": "" +
		"한도인 처음 %dKiB 안에 머리글 행이 없습니다",
	"say what it means with --value %q: paid, refund, refunded, pending or failed": "" +
		"`--value %q` 옵션으로 뜻을 지정하세요(가능한 뜻: `paid`, `refund`, `refunded`, `pending`, `failed`)",
	"could have decimals or thousands; say which with --decimal point or --decimal comma": "" +
		"소수점인지 천 단위 구분인지 알 수 없습니다. `--decimal point` 또는 `--decimal comma` 옵션으로 지정하세요",
	"does not have the decimal mark that the file or --decimal gives": "" +
		"파일의 다른 금액이나 --decimal 옵션이 정한 소수점 기호에 맞지 않습니다",
	"is in doubt, because %s; correct one, or use --decimal point or --decimal comma": "" +
		"소수점 기호를 확정할 수 없습니다(%s). 한쪽을 고치거나 `--decimal point` 또는 `--decimal comma` 옵션을 쓰세요",
	"--date-order: %q is not dmy, mdy or ymd": "" +
		"--date-order: %q 값은 쓸 수 없습니다. `dmy`, `mdy`, `ymd` 중 하나여야 합니다",
	"--decimal: %q is not point or comma": "" +
		"--decimal: %q 값은 쓸 수 없습니다. `point` 또는 `comma`여야 합니다",
	"--timezone: %w; name one such as %s or UTC": "" +
		"--timezone: 알 수 없는 시간대입니다(`%w`). `%s` 또는 UTC처럼 지정하세요",
	"the workbook's keys are longer than the limit of %d KiB": "" +
		"엑셀 파일의 암호화 키가 한도인 %dKiB보다 깁니다",
	"the workbook's password is hashed more than the limit of %d times": "" +
		"엑셀 파일 비밀번호의 해시 반복 횟수가 한도인 %d회보다 많습니다",
	"is what a spreadsheet made of an id; export the file again with this column as text": "" +
		"스프레드시트가 ID를 숫자로 바꿔 놓은 것입니다. 이 열을 텍스트로 지정해 파일을 다시 내려받으세요",
	"the workbook has more than the limit of %d texts; save it as CSV": "" +
		"엑셀 파일의 텍스트가 한도인 %d개보다 많습니다. CSV로 저장하세요",
	"the workbook's texts take more than the limit of %d MiB; save it as CSV": "" +
		"엑셀 파일의 텍스트가 한도인 %dMiB보다 큽니다. CSV로 저장하세요",
	"the workbook has more than the limit of %d sheets; save the one to read by itself": "" +
		"엑셀 파일의 시트가 한도인 %d개보다 많습니다. 읽을 시트만 따로 저장하세요",
	"row %d has %d cells and the header has %d; a cell that holds the separator needs quotes, as in \"1,000\"": "" +
		"%d행은 %d칸인데 머리글은 %d칸입니다. 구분자가 들어 있는 칸은 \"1,000\"처럼 따옴표로 묶어야 합니다",
	"the file is larger than the limit of %d MiB; export a shorter period": "" +
		"파일이 한도인 %dMiB보다 큽니다. 기간을 줄여서 내려받으세요",
	"this is a PDF; download the table as xlsx or CSV instead": "" +
		"PDF 파일입니다. 표를 xlsx나 CSV로 내려받으세요",
	"this is a folder or a pipe; give a saved file, since it is read more than once": "" +
		"폴더이거나 파이프입니다. 여러 번 읽어야 하므로 저장된 파일을 지정하세요",
	"row %d, %.60s: %q is in a column that is not read; use --column %.70q to read it, or --column status=%s if it says nothing about the money": "" +
		"%d행, %.60s: 읽지 않는 열에 %q 값이 있습니다. 이 열을 읽으려면 `--column %.70q` 옵션을, 금액과 상관없는 열이라면 `--column status=%s` 옵션을 쓰세요",
	"open it in Excel and save it as Excel Workbook (.xlsx) or CSV UTF-8": "" +
		"엑셀에서 열어 엑셀 통합 문서(.xlsx)나 CSV UTF-8 형식으로 저장하세요",
	"the workbook is larger than the limit of %d MiB; save it as CSV": "" +
		"엑셀 파일이 한도인 %dMiB보다 큽니다. CSV로 저장하세요",
	"this zip file is not an xlsx workbook; unpack it, or %v": "" +
		"이 zip 파일은 xlsx 파일이 아닙니다. 압축을 풀거나, %v",

	// Imports and comparisons.
	"it does not add up: %s":                         "합계가 맞지 않습니다: %s",
	"it has no statement in %s":                      "파일에 %s 거래내역서가 없습니다",
	"it is a statement of another account than %s's": "%s 계좌가 아닌 다른 계좌의 거래내역서입니다",
	"it looks like a bank's statement":               "은행 거래내역서로 보입니다",
	"nothing was stored: %w":                         "아무것도 저장하지 않았습니다: %w",
	"row %d, %s: the status %.40q is not known; %s":  "%d행, %s: %.40q 값은 알 수 없는 상태입니다. %s",
	"row %d, %w": "%d행, %w",
	"the amount is negative, or is less than its refunds": "금액이 음수이거나 환불액보다 적습니다",
	"the file has no lines":                               "파일에 내역이 없습니다",

	"no column for currency; give the one of all rows with --currency, or name its header with --column currency=Header": "" +
		"통화 열이 없습니다. --currency 옵션으로 모든 행의 통화를 지정하거나, `--column currency=Header` 옵션으로 열 이름을 지정하세요",
	"no column for gateway; give the one of all rows with --gateway, or name its header with --column gateway=Header": "" +
		"결제사 열이 없습니다. --gateway 옵션으로 모든 행의 결제사를 지정하거나, `--column gateway=Header` 옵션으로 열 이름을 지정하세요",
	"row %d, %s: %.40q does not say how much was refunded; name that column with --column cancelled_amount=Header": "" +
		"%d행, %s: %.40q 값만으로는 환불액을 알 수 없습니다. `--column cancelled_amount=Header` 옵션으로 환불액 열을 지정하세요",
	"row %d, %s: %.60q could be in major or minor units; say which with --units": "" +
		"%d행, %s: %.60q 값이 기본 단위(달러 등)인지 최소 단위(센트 등)인지 알 수 없습니다. --units 옵션으로 지정하세요",
	"row %d, %s: a row that is only a refund cannot be summed as an item; use --value %q if it is an item that was refunded, or else move its amount to the order's cancelled_amount": "" +
		"%d행, %s: 환불만 뜻하는 행은 상품 금액으로 합산할 수 없습니다. 환불된 상품이라면 `--value %q` 옵션을 쓰고, 아니라면 금액을 주문의 `cancelled_amount` 열로 옮기세요",
	"row %d, %s: the column has decimals, so %.60q could be in major or minor units; say which with --units": "" +
		"%d행, %s: 이 열에 소수가 있어 %.60q 값이 기본 단위(달러 등)인지 최소 단위(센트 등)인지 알 수 없습니다. --units 옵션으로 지정하세요",
	"row %d, %s: the order has a date of cancel, but is called %.40q and has no amount refunded; name that column with --column cancelled_amount=Header, or leave the date unread with --column cancelled_at=": "" +
		"%d행, %s: 주문에 취소일이 있는데 상태는 %.40q이고 환불액이 없습니다. `--column cancelled_amount=Header` 옵션으로 환불액 열을 지정하거나, `--column cancelled_at=` 옵션으로 취소일을 읽지 않게 하세요",
	"row %d, order_id: %.60q is in row %d with another amount, status or time, so it cannot count once": "" +
		"%d행, `order_id`: %.60q 주문이 %d행에 다른 금액, 상태 또는 시각으로 있어 한 건으로 집계할 수 없습니다",
	"row %d, order_id: %.60q repeats row %d and differs from it; use --repeats sum if each row has an item's amount, or --repeats once if each has the order's": "" +
		"%d행, `order_id`: %.60q 주문이 %d행에도 있고 내용이 다릅니다. 행마다 상품 금액이 있으면 `--repeats sum` 옵션을, 주문 총액이 있으면 `--repeats once` 옵션을 쓰세요",
	"%s is reconciled from its API, and a file's lines would double those; set `from: file`": "" +
		"%s 대사는 API로 하고 있어, 파일을 가져오면 내역이 중복됩니다. 설정을 `from: file`로 바꾸세요",
	"it holds several accounts; name ours in reconcile.account": "" +
		"파일에 계좌가 여러 개 있습니다. 설정의 `reconcile.account`에 우리 계좌를 지정하세요",
	"it looks like a bank's statement, and %s is a gateway; if it is the gateway's own table, name the order ids' column with --column reference=HEADER": "" +
		"은행 거래내역서로 보이는데, 대상(%s)은 결제사입니다. 결제사의 표가 맞다면 `--column reference=HEADER` 옵션으로 주문번호 열을 지정하세요",
	"it spans more than %d days, from %s; check its dates, or import it in parts": "" +
		"파일의 기간이 %[2]s부터 %[1]d일을 넘습니다. 날짜를 확인하거나 나누어 가져오세요",
}
