"""The words that say who the patient is, and who is someone else, as patterns over folded text."""

RELATIVE = (
    r"父亲|母亲|父母|其[父母兄弟姐妹夫妻子女]|[爸妈哥姐弟妹爷奶姥姑舅姨叔伯]|祖[父母]|外[公婆]|丈夫|妻子"
    r"|爱人|配偶|老[公婆伴]"
    r"|儿子|女儿|[长次]子|[长次]女|子女|孙[子女]|[胞堂表]兄|兄长|家属|朋友|同[事学]|室友|邻居|伴侣|供者|育有"
    r"|家族史"
    r"|(?<![a-z])(?:(?:grand)?(?:father|mother|parent|son|daughter)|mom|mum|dad|grand[mp]a|brother|sister"
    r"|sibling"
    r"|aunt|uncle|cousin|niece|nephew|husband|wife|spouse|partner|(?:boy|girl)?friend|roommate|colleague"
    r"|neighbou?r"
    r"|donor|family history)s?(?![a-z])"
)
NOT_A_RELATIVE = r"(?<=[吃喝吐拒喂呛牛断溢])奶|奶[粉量瓶]"
# These bring a sentence back to the patient: 家属代诉患者65岁.
PATIENT = r"患[者儿]|病人|本人|代诉|(?<![a-z])(?:patient|pt|brings?|brought)(?![a-z])"
# Whoever opens with their own child, parent or spouse is asking about that person.
OWN_KIN = (
    r"\s*(?:(?:医生|大夫)?[你您]?好[,!]?|请问,?|(?:hi|hello)[,!] )?(?:我的?|我家的?|my )?(?:[\w.-]+ ){0,3}?"
    r"(?:(?P<male>儿子|爸爸?|父亲|爷爷|老公|(?:son|father|dad|husband)\b)"
    r"|(?P<female>女儿|妈妈?|母亲|奶奶|老婆|(?:daughter|mother|mum|mom|wife)\b))"
)
ONESELF = r"我(?:自己|也|本人|今年)|\bi(?:'m| am| have| feel|'ve)\b"

# Straight after the sex, an age is the present one whatever follows.
SEX_BEFORE = r"[男女]性?[, ]{0,3}"
ONSET_BEFORE = (
    r"(?:月经史|初潮|绝经|结婚|生育|初产|发病|起病|确诊|死亡|去世|骨|发育|享)(?:年龄|年纪|龄"
    r"|年)?[:为于在约 ]{0,3}|[自从于]|相当于|大于|小于|超过"
    r"|(?<![a-z])(?:at|since|by|until|from|before|after|over|under|than|bone|gestational|menarche|menopause"
    r"|onset)"
    r"(?: the)?(?: age)?(?: of)?:? |when (?:s?he|i|they) (?:was|were) |[<>≥≤] ?"
)
ONSET_AFTER = (
    r"(?:左右)?(?:的?时|那年|起(?!病|床|夜)|开始|[以之][上下前后来]|前(?![来往胸臂额列])|后(?![背腰脑颈])|即"
    r"|曾|因.{0,10}(?:去世|死亡|病故)"
    r"|月经初潮|初潮|来月经|绝经|闭经|结婚|生育|去世|死于|病故|确诊|患|得过|行(?![走动为]))(?![者儿])"
)

MALE = (
    r"男(?:性|婴|孩|童|宝|生|士|子|青年|患者?|病人)?|先生|小伙子?"
    r"|(?<![a-z])(?:male|man|boy|gentleman|mr)(?![a-z])"
)
FEMALE = (
    r"女(?:性|婴|孩|童|宝|生|士|子|青年|患者?|病人)?|孕妇|产妇|妇女|老太太?|姑娘"
    r"|(?<![a-z])(?:female|woman|girl|lady|mrs|primigravida|multigravida|(?<=old )mother(?= of ))(?![a-z])"
)
NOT_THE_SEX_BEFORE = (
    r"[子孙侄长次男其]|(?<!患)儿|(?:[产娩生育](?:下|出|有|了)?)[一1两2]?[名个]?活?|育有.{0,4}"
    r"|(?<![\d岁])[\d两][名个]?|[与和被同跟]一?[名个位]?"
    r"|(?:with|by|to|delivered|of|from) (?:an? |one |another |multiple )?(?:healthy |baby |new )?"
)
NOT_THE_SEX_AFTER = (
    r"[儿科方友女士]|朋友|性?(?:伴|化|行为|激素|生殖|型)|[ -](?:partner|friend|pattern|relative|cousin|fetus"
    r"|sex)"
)
HE = r"(?<![其吉排])他(?![汀克莫们人院处])|(?<![a-z])(?:he|his|him)(?![a-z])"
SHE = r"她|(?<![a-z])(?:she|her)(?![a-z]|-?2)"

PREGNANT = (
    r"孕妇|怀孕|已孕|有身孕|宫内早?孕|(?:早|中|晚)期妊娠|(?:孕|妊娠)[早中晚]期|足月妊娠|孕足月"
    r"|(?<![a-z])(?:pregnant|primigravida|(?:first|second|third) trimester)(?![a-z])"
)
NOT_PREGNANT = (
    r"(?:否认|没有?|未|不是|非|无|排除|不可能)(?:已?怀孕|妊娠|孕妇)(?![史过期反])|未孕(?![育])|非孕期"
    r"|(?:not|n't|non)[ -](?:currently |be )?pregnant|den(?:ies|ied|y) (?:being |any |current "
    r"|(?:any |the )?(?:possibility|chance) of )?pregnan(?:t|cy)"
    r"|no (?:chance|possibility) of pregnancy|pregnant: ?no"
)
# In the same clause, these make a pregnancy past, planned or only possible.
NOT_NOW_BEFORE = (
    r"曾|既往|以前|之前|上一?[次胎]|前次|[一头]胎时|[年月]前|去年|系|母孕|胎龄|可能|是否|是不是|会不会|怀疑"
    r"|如果?|若|想|准备|计划|打算|备孕|能|担心|难以|不易|除外|未排"
    r"|(?<![a-z])(?:born|delivered|birth|previous|prior|last pregnancy|was|were|been|when|while|if|whether"
    r"|could|might|may"
    r"|get|getting|become|becoming|possibly|thinks?|unsure|miscarri\w+|abortion|loss)(?![a-z])"
)
NOT_NOW_AFTER = (
    r"(?:时|后)?,?(?:因.{0,8})?行?(?:自然|人工|经阴道|足月)?(?:顺产|剖[宫腹]产|分娩|流产|引产|出生|人流|娩出"
    r"|早产儿|胎停)(?!征|可能|先兆)"
    r"|时|过|史|期间|[了]?[吗么?]|可能|禁|慎|\?| (?:before|in the past|twice|once|miscarri|loss)"
)
# 不能排除妊娠 and 有没有怀孕 deny nothing.
DOUBT_BEFORE = r"不能|不|未|尚未|需要?|应|待|以|有|是|请"
