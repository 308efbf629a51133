"""Labels, titles and name lists for masking. Patterns are over folded text unless they hold capitals."""


def _listed(spaced: str) -> frozenset[str]:
    return frozenset(spaced.split())


NUMBER_LABEL = (
    r"(?:住院|门诊|急诊|病案|病历|病例|就诊|登记|档案|医保|社保|保险|保单|检查|检验|影像|标本|病理|申请|处方"
    r"|流水|条码|体检|放射|ct|x线|mri?|超声|id|证件|工)卡?单?(?:编?号码?|no\.?)"
    r"|(?:患者|病人)(?:id|编号)|(?:就诊|医保|社保|银行)卡号?|卡号|编号|档案|病案|身份证(?:号码?)?"
    r"|护照(?:号码?)?|通行证(?:号码?)?|军官证号?|邮编|邮政编码"
    r"|(?<![a-z])(?:mrn|ssn|uhid|(?:patient|pt|member|national|insurance|case|visit|resident) id"
    r"|id(?= ?[:#])|passport|zip(?: code)?"
    r"|(?:medical record|record|hospital|chart|account|acct|nhs|insurance|policy|medicare|medicaid|admission"
    r"|inpatient|outpatient"
    r"|accession|case|encounter|social security|licen[cs]e|passport|id(?: card)?|mrn?)\.? ?(?:number|no\.?"
    r"|num|#))"
)
PHONE_LABEL = (
    r"电话(?:号码)?|手机(?:号码?)?|座机|联系方式|传真|(?<![a-z])(?:tel(?:ephone)?|phone|mobile"
    r"|cell(?= ?[:#])|fax|pager|call)(?: number| no)?"
)
ACCOUNT_LABEL = r"微信号?|qq号?|wechat(?: id)?"
BED_LABEL = (
    r"床位?号|床位(?=:)|病房号|房间号|(?<![a-z])(?:bed|room)(?: no\.?| number)?"
    r"(?= ?[:#]? ?[a-z]?\d{1,4}[a-z]?(?![\w%/-]|\.\d| ?(?:day|hour|week|month|time|year|min|h\b)))"
)
BIRTH_LABEL = (
    r"出生(?:日期|年月日?|时间|于)?|生日|生于|(?<![a-z])(?:d\.?o\.?b\.?|date of birth|birth ?date|birthday"
    r"|born(?: on)?)"
)
BIRTH_AFTER = r" ?出?生(?![化理活病长育产命])"
# After a long number, these show it to be a result.
AMOUNT_AFTER = r" ?(?:copies|拷贝|m?iu|cfu|u/|/[mμu]?l|/mm|个/|[npμu]g)"
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"

ADDRESS_LABEL = (
    r"(?:住址|地址|籍贯|户籍|出生地|居住地|户口所在地|工作单位)[:为是在 ]{0,3}"
    r"|(?:家住|现住|居住|现居|常住|住)[在于]?:?"
)
DISTRICT = r"省|自治区|自治州|市|区|县|旗|镇|乡|街道"
LOCALITY = r"大道|大街|胡同|小区|社区|花园|家园|公寓|大厦|新村|广场|[路街巷村苑里屯庄]"
DOOR = r"号楼|号院|单元|[号栋幢楼室层组弄座队]"
# Ordinary and clinical words that end like a place.
NOT_A_PLACE = (
    r"(?:[肝肾脾胃心前腹胸背腰叶窦鞍瓣术病疫牧地诊部间暗节骨]区|[尿通回入环走思线电短旁套]路|[超城上]市|农村"
    r"|[家回外]乡|[这那哪家夜公子心胃嘴肚眼]里|[反节]省)"
)
ADDRESS_STARTS_AFTER = "于在住自到至往的是为从址去达送"
LATIN_STREET = (
    "Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd|Lane|Ln|Drive|Court|Ct|Place|Way|Terrace|Close|Crescent"
    "|Square|Highway|Parkway"
)
LATIN_FLAT = r"(?:Apt|Apartment|Suite|Unit|Flat|Room|Building|No)\.? ?#?\w{1,5}"

COMPOUND_SURNAMES = _listed(
    "欧阳 司马 上官 诸葛 东方 皇甫 尉迟 公孙 慕容 长孙 宇文 司徒 夏侯 令狐 轩辕 端木 独孤 南宫 西门 闻人 "
    "呼延 申屠 钟离 澹台 濮阳 淳于 太史 万俟 赫连 司空 拓跋 完颜 百里 东郭 鲜于"
)
# These seldom begin an ordinary word.
PLAIN_SURNAMES = (
    "王李张刘陈杨赵吴徐孙朱郭罗郑梁谢宋韩冯邓曹彭肖萧田董袁潘蒋蔡杜程魏吕丁沈姚卢姜崔钟谭陆汪范廖贾韦邹孟熊"
    "秦邱尹薛闫阎雷侯龙"
    "陶黎贺顾郝龚邵钱覃戴莫孔汤赖葛庞樊殷陶翟倪聂鲁岳焦柳祝涂耿翁詹欧裴俞邢苗凌霍纪梅童靳柯阮岑辛滕祁卫鲍牟"
    "蒲褚娄窦戚卓冉隋"
    "瞿邬佟臧邝栾刁芦甄仇虞敖巩佘蔺屠冼桂闵喻郁谌缪奚寇晏姬荣芮邰茅傅林胡唐许苏乔毕尤丛池迟"
)
# These often do (高热, 黄疸, 马尾), so what follows must look like a given name.
WORDY_SURNAMES = (
    "黄高马周叶夏白石金江毛严易包康史武温洪季施牛兰文安颜章庄尚关柴谷盛舒甘符米穆查古简华房景宫蓝麦沙席解管"
    "单项游饶申鞠伍路宁齐代付段万"
)
# These are words by themselves (患者于3天前, 曾有, 向医生).
GRAMMAR_SURNAMES = "于曾何任余方常向左全时应成连明司车党商"
GIVEN = (
    "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀兰霞平刚桂英华玉萍红玲芬燕彬斌鹏辉建国志文云海峰波宁龙飞林宇浩凯健"
    "俊帆旭欣怡佳琳雪梅慧颖婷丹莉倩晶洁璐瑶琴珍凤翠淑惠美春秋冬夏晓小大永德福贵荣富昌盛庆祥瑞兴旺成才民生忠"
    "孝仁义礼智信光亮东南西江山河松柏金银宝财友学立新振家世宏洪鸿达远博涵轩梓子豪睿泽晨阳昊然思雨诗雅梦嘉一"
    "诺萱妍彤悦琪瑜璇婉娇媛莹蕾薇菲茜露月星天安康乐爱香菊莲荷花素芝芹蓉青清源泉鑫森炎坤乾锋钢铁雷震威武胜利"
    "卫群兵航翔凡毅恒哲贤良善正元培树根长广连继传耀祖宗启承锦绣玮琦璋珊珠碧彩巧娥妹姣婕岚馨若可依语沐辰奕铭"
    "皓逸朗尧舜禹楠桐柳枫蕊芸苗茹萌芷蓓钰瑾昕曦晴朝晖景泰和顺迎招娣三四五六某丰力全勤伦君士亚先兆灵敬凌冰玥"
)
# Words that begin with a surname's character and are neither names nor, always, wording of the pack.
ORDINARY = _listed(
    "陈旧 陈述 陈诉 张口 张嘴 张力 张开 张大 罗列 罗音 谢绝 谢谢 程度 范围 顾虑 焦虑 焦躁 焦急 纪念 凌晨 "
    "童年 梅毒 雷击 雷诺 龙胆 胡言 胡乱 胡须 唐氏 唐筛 许多 许久 苏醒 苏打 毕业 尤其 尤以 尤为 迟缓 迟钝 "
    "迟发 林区 田间 陆续 郁闷 卫生 辛辣 辛苦 钟表 钟爱 韦氏 莫名 孔源 汤药 杜冷 杜绝 霍乱 涂抹 涂片 涂药 "
    "丁型 朱砂 丛集 苗条 欧洲 鲁米 殷红 柯氏 徐缓 孙子 孙女 高龄 高中 高一 高三 高大 高兴 高度 高血 高热 "
    "高烧 高危 高处 高空 高年 高级 高个 高瘦 黄疸 黄染 黄色 黄体 黄金 黄斑 黄种 白天 白色 白人 白种 白领 "
    "白细 白带 白蛋 马上 马尾 马来 周一 周三 周四 周五 周六 周末 周天 周身 周围 周期 周岁 夏天 夏季 叶酸 "
    "石膏 金属 江苏 江西 毛发 严重 易怒 包块 包皮 康复 武汉 温度 安静 安全 安好 安康 文化 文盲 颜面 颜色 "
    "关节 关于 舒张 舒服 查体 简单 华东 华南 房颤 宫内 宫颈 单身 单纯 单侧 项目 申请 宁波 代诉 段落 何时 "
    "任何 方可 方才 方向 常年 常规 常见 常有 曾经 曾有 曾在 曾因 曾于 全身 全家 全天 全科 时有 时常 成年 "
    "成人 成功 连续 明天 明显 左侧 余无 余下 于今 于一 于三 于四 于五 于六 于家 于当 于本 于外 向家 向东 "
    "向西 向南 尚可 尚未 尚无 尚能 应家 解大 解小 管理 季节 施行 施工 游泳 分钟 厘米 过程 病程 疗程"
)
# No given name holds these, and they often come straight after one.
AFTER_A_NAME = (
    "男女因于在已的了是有无不未曾诉来今昨现近自与及和由称说因患者性岁年前后入出就到去对将被把为约陪代签送电"
    "同主突反间持既术查病先医护老左右双两上下"
)
AFTER_A_FULL_NAME = "因于陪代诉主"

NAME_LABEL = r"(?:姓 {0,4}名|名字)[:为是叫 ]{0,4}|(?:联系人(?=:)|名叫|我叫|[他她]叫|签名|签字|署名):? {0,3}"
ROLE = (
    r"患者|患儿|病人|病员|产妇|孕妇|伤者|死者|家属|联系人|监护人|陪同人|陪护人?|委托人|代理人|陈述[人者]"
    r"|供史[人者]|记录[人者]|报告[人者]|审核[人者]"
    r"|检验者|送检者|术者|助手|医[生师]|大夫|护士|主任|父亲|母亲|爸爸|妈妈|丈夫|妻子|爱人|配偶|儿子|女儿"
    r"|[哥姐弟妹]{2}|其[父母子女夫妻兄弟姐妹]|同事|朋友|宝宝|查房见?|\d床"
)
TITLE = (
    r"先生|女士|小姐|太太|夫人|阿姨|大[爷妈叔娘姐哥]|[爷奶]{2}|婆婆|老师|师傅|同[志学]|教授|院长|博士"
    r"|护士长?|技师|药师|大夫"
    r"|副?主任|(?:主治|住院|主管)?医[生师]|之[子女婴]|某{1,2}|[x×]{2}"
)
INTRODUCES = "请由经找与和及同跟给是叫谢系嘱知见"
# Only a person follows these.
INTRODUCES_A_PERSON = "请由嘱知"
# These often open a new clause, so what is before them need not be a name.
COMMON_TITLES = ("医生", "医师", "大夫", "护士")

LATIN_TITLE = r"Mr|Mrs|Ms|Miss|Mx|Dr|DR|Prof|Professor|Doctor|Nurse|Sir|Madam"
LATIN_NAME_LABEL = (
    r"(?:(?:patient|pt|full|first|last|family|given|contact)(?:'s)? )?(?<!drug )(?<!test )(?:sur)?name(?: ?:"
    r"| is)|named"
)
LATIN_ROLE = (
    r"patient|pt|contact|next of kin|guardian|wife|husband|son|daughter|mother|father|brother|sister|partner"
    r"|friend"
    r"|attending|physician|surgeon|consultant|resident|pcp|(?:signed|seen|referred|dictated|reviewed"
    r"|accompanied|examined) by|signed|(?:spoke|discussed) (?:with|to)"
)
LATIN_AGE_AFTER = (
    r"(?:,? (?:is |was )?an?|,| ?\() ?\d{1,3}(?:[ -]?(?:year|yr|y/?o|y\.o|month|week)|[ /]?[mf]\b|[,)])"
    r"|(?:,| ?\() ?(?:aged? |(?:fe)?male\b|[mf][,/)]|dob|mrn)"
    r"| \d{1,3} ?(?:[mf]\b|y/?o)"
)
LATIN_DEGREE_AFTER = r", ?(?:M\.?D|RN|NP|DO|PA-C|PhD|MBBS)\b"
EPONYM_AFTER = (
    r"(?:'s?)? ?(?:signs?|disease|syndrome|test|palsy|lymphoma|sarcoma|tumou?r|o?esophagus|fracture|cyst"
    r"|ulcer|triad|reflex|score|scale"
    r"|criteria|man(?:oe|e)u?v(?:re|er)|phenomenon|node|thyroiditis|classification|catheter|procedure|point"
    r"|positive|negative|protein|hospital)\b|征"
)
FIRST_NAMES = _listed(
    "james john robert michael william david richard joseph thomas charles christopher daniel matthew "
    "anthony donald steven paul andrew joshua kenneth kevin brian george timothy ronald edward jason "
    "jeffrey ryan jacob gary nicholas eric jonathan stephen larry justin scott brandon benjamin samuel "
    "gregory alexander patrick jack dennis jerry tyler aaron jose adam nathan henry peter kyle noah ethan "
    "oliver harry liam luke carlos juan luis ahmed mohammed muhammad ali omar raj tom bob mike joe jim sam "
    "ben mary patricia jennifer linda elizabeth barbara susan jessica sarah karen lisa nancy betty margaret "
    "sandra ashley kimberly emily donna michelle carol amanda dorothy melissa deborah stephanie rebecca "
    "sharon laura cynthia kathleen amy angela anna anne brenda pamela emma nicole helen samantha katherine "
    "catherine christine rachel janet maria heather diane ruth julie olivia victoria lauren hannah jane "
    "alice sophia sophie charlotte lucy kate fatima aisha priya"
)
LAST_NAMES = _listed(
    "smith johnson williams brown jones garcia miller davis rodriguez martinez hernandez lopez gonzalez "
    "wilson anderson taylor moore jackson martin perez thompson white harris sanchez clark lewis robinson "
    "walker young allen king wright nguyen hill green adams nelson baker hall campbell mitchell carter "
    "roberts evans turner parker collins stewart morris murphy cook cooper bell ward black gray kim patel "
    "singh khan"
)
PINYIN_SURNAMES = _listed(
    "wang li zhang liu chen yang huang zhao wu zhou xu zhu hu guo gao lin luo zheng liang xie tang han feng "
    "deng cao peng zeng xiao tian dong yuan jiang cai wei cheng shen yao cui zhong wong chan lee ouyang"
)
# Capitalised, as at the start of a sentence or in a heading, but not part of a name.
NOT_A_LATIN_NAME = _listed(
    "the a an this that he she his her they it i we you is was has had have and or but with without who "
    "which in on at of for to from by no not patient pt name age aged sex gender male female man woman boy "
    "girl child infant baby elderly young old older adult healthy obese pregnant white black asian hispanic "
    "caucasian african american chinese indian native dob mrn id date phone tel address email unknown none "
    "denies denied reports reported presents presented states complains complaint chief history present "
    "past medical family social physical exam examination assessment plan diagnosis impression medications "
    "allergies vitals labs review summary note notes information education care admitted discharged seen "
    "called died deceased alive well stable today yesterday now also then case left right acute chronic "
    "severe mild type stage new recent emergency department hospital clinic ward unit general internal "
    "surgery medicine cardiology neurology practitioner monday tuesday wednesday thursday friday saturday "
    "sunday"
)
