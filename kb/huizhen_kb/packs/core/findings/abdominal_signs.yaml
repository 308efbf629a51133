# The abdomen
peritoneal_signs:
  name: {zh: 腹膜刺激征, en: Peritoneal signs}
  kind: sign
  zh: [腹膜炎体征, 腹膜刺激症, 腹式呼吸(消失|减弱)]
  en: [peritonism, peritonitic, signs of (peritonitis|peritoneal irritation), peritoneal irritation,
    (bump|bumps|pothole)~(road|car|ride)~(hurt|pain|worse), (pain|worse|hurt)~(speed bumps|bumps in road|over bumps),
    lie (perfectly|very|completely) still]
rebound_tenderness:
  name: {zh: 反跳痛, en: Rebound tenderness}
  kind: sign
  parents: [peritoneal_signs]
  zh: [反跳疼, 返跳痛]
  en: [rebound, Blumberg, (worse|hurt|pain)~(letting go|let go|release of pressure|pressure is released)]
abdominal_guarding:
  name: {zh: 腹肌紧张, en: Abdominal guarding}
  kind: sign
  parents: [peritoneal_signs]
  zh: [肌紧张, 肌卫, 腹肌(稍|略|轻度|明显|)(紧张|紧|抵抗), 腹(壁|部)紧张, 肌抵抗]
  en: [guarding, guarded abdomen, tense abdominal muscles]
  zh_normal: [腹(部|肌|壁|)(平|平坦|)(软|柔软), 全腹(软|柔软), 腹平坦软]
  en_normal: [abdomen~soft, soft abdomen, soft (and |)(nontender|non tender)]
  hpo: HP:0032546
board_like_abdomen:
  name: {zh: 板状腹, en: Board-like abdomen}
  kind: sign
  parents: [abdominal_guarding]
  zh: [板状, 板样(强直|腹|硬), (腹肌|腹壁)(强直|僵硬), 硬如(木|)板, 木板样, 肚子硬得像]
  en: [board like, boardlike, rigid abdomen, abdominal (wall |)rigidity, abdomen~rigid, guarding and rigidity,
    (abdomen|belly|tummy|stomach)~hard as (board|rock), rock hard (abdomen|belly|tummy|stomach)]
doughy_abdomen:
  name: {zh: 腹壁柔韧感, en: Doughy abdomen}
  kind: sign
  zh: [柔韧感, 揉面感, 腹(部|壁)柔韧]
  en: [doughy~(abdomen|belly), abdomen~doughy]
distended_abdomen:
  name: {zh: 腹部膨隆, en: Distended abdomen}
  kind: sign
  parents: [abdomen_distension]
  zh: [腹(部|)(稍|略|明显|高度|轻度|)(膨隆|膨胀|隆起|胀大|膨大), 全腹膨隆, 腹围(增大|增加),
    (肚子|腹部)(逐渐|进行性|)(变大|增大), 腹围(渐增|渐大|逐渐增|进行性增), 肚子越来越大]
  en: [abdominal (distension|distention|swelling|enlargement), (abdomen|belly)~(distended|protuberant|swollen),
    (swollen|protuberant) (abdomen|belly), (increased|increasing) abdominal girth,
    (abdomen|belly|tummy|stomach)~(getting|grown|growing|become) (bigger|larger),
    (trousers|pants|belt|waistband)~(tight|tighter), enlarging abdomen, (swollen|distended) tummy, swollen stomach]
  zh_normal: [腹(部|)平坦, 腹平, 腹(部|)平软]
  en_normal: [nondistended, non distended, flat abdomen]
  hpo: HP:0003270
asymmetric_distension:
  name: {zh: 不对称性腹胀, en: Asymmetric abdominal distension}
  kind: sign
  parents: [distended_abdomen]
  zh: [(腹胀|腹部膨隆|腹部)不对称, 不对称(性|)(膨隆|隆起), 腹部局限性隆起]
  en: [asymmetric~(distension|distention)]
tympanic_abdomen:
  name: {zh: 腹部叩诊鼓音, en: Tympanitic abdomen}
  kind: sign
  incidental: true
  zh: [高度鼓音, 鼓肠]
  en: [tympanitic, abdomen~tympanic, tympany]
visible_peristalsis:
  name: {zh: 肠型或蠕动波, en: Visible peristalsis}
  kind: sign
  zh: [肠型, 肠形, 蠕动波, 胃肠型]
  en: [(visible|prominent) (bowel loops|peristaltic waves), peristaltic wave]
visible_gastric_outline:
  name: {zh: 胃型, en: Visible gastric outline}
  kind: sign
  parents: [visible_peristalsis]
  zh: [胃形, 胃蠕动波]
  en: [visible gastric peristalsis]
succussion_splash:
  name: {zh: 振水音, en: Succussion splash}
  kind: sign
  zh: [震水音, 振水声, 震水声]
  en: [succussion, gastric splash]
hyperactive_bowel_sounds:
  name: {zh: 肠鸣音活跃, en: Increased bowel sounds}
  kind: sign
  zh: [肠鸣(音|)(稍|略|较|明显|)(活跃|亢进|增强|增多)]
  en: [(hyperactive|increased|overactive) bowel sounds, bowel sounds~(hyperactive|increased)]
  zh_normal: [肠鸣音(正常|可|存在|无亢进), 肠鸣音(约|)(3|4|5)次, 肠鸣音(3-5|4-5|3-4)次]
  en_normal: [(normal|normoactive) bowel sounds, bowel sounds~(normal|present|normoactive)]
  hpo: HP:0030143
tinkling_bowel_sounds:
  name: {zh: 气过水声, en: High-pitched bowel sounds}
  kind: sign
  parents: [hyperactive_bowel_sounds]
  zh: [高调肠鸣音, 肠鸣音~(高亢|高调|金属), (高调|闻及)金属音]
  en: [(high pitched|tinkling)~bowel sounds, bowel sounds~(high pitched|tinkling), rushes and tinkles]
  hpo: HP:6000633
reduced_bowel_sounds:
  name: {zh: 肠鸣音减弱, en: Reduced bowel sounds}
  kind: sign
  zh: [肠鸣(音|)(稍|略|较|明显|)(减弱|弱|减少|微弱|低弱), 肠鸣音(1|2|1-2)次]
  en: [(hypoactive|decreased|diminished|sluggish|quiet) bowel sounds,
    bowel sounds~(hypoactive|decreased|diminished|reduced)]
  zh_normal: [肠鸣音(正常|可|存在|无亢进), 肠鸣音(约|)(3|4|5)次, 肠鸣音(3-5|4-5|3-4)次]
  en_normal: [(normal|normoactive) bowel sounds, bowel sounds~(normal|present|normoactive)]
absent_bowel_sounds:
  name: {zh: 肠鸣音消失, en: Absent bowel sounds}
  kind: sign
  parents: [reduced_bowel_sounds]
  zh: [(未闻及|未及|听不到|无)肠鸣音, 肠鸣音(未闻及|未及|基本消失)]
  en: [no bowel sounds, bowel sounds~absent, silent abdomen]
liver_dullness_lost:
  name: {zh: 肝浊音界缩小或消失, en: Loss of liver dullness}
  kind: sign
  zh: [肝(脏|)浊音(界|区|)(明显|)(缩小|消失|不清), 肝肺界(消失|不清)]
  en: [(absent|obliterated|obliteration of) (liver|hepatic) dullness]
  zh_normal: [肝浊音界(正常|存在)]
ascites:
  name: {zh: 腹水, en: Ascites}
  kind: sign
  zh: [腹腔(内|)(少量|中量|大量|中等量|)(积液|游离液体|液性暗区), 腹腔积水, 腹盆腔积液, 肝周积液]
  en: [ascitic, (free|intraperitoneal|peritoneal) fluid in abdomen,
    free (intraperitoneal|intra abdominal|peritoneal|abdominal) fluid]
  hpo: HP:0001541
shifting_dullness:
  name: {zh: 移动性浊音, en: Shifting dullness}
  kind: sign
  parents: [ascites]
  zh: [移浊, 液波震颤, 蛙(状|)腹, 腹水征]
  en: [fluid (wave|thrill), bulging flanks, flank dullness]
murphy_sign:
  name: {zh: 墨菲征阳性, en: Murphy sign}
  kind: sign
  parents: [ruq_tenderness]
  zh: [(Murphy|Murphy's|Murphys|墨菲|莫非|莫菲|墨非|默菲)(氏|)(征|症), 胆囊触痛征]
  en: [Murphy's (sign|), Murphy, inspiratory arrest, (catch|halt|stop)~(breath|inspiration)~palpation,
    (catch|halt|stop|arrest)~(breath|inspiration|breathing)~(right upper|RUQ|right costal)]
  hpo: HP:0034753
rovsing_sign:
  name: {zh: 结肠充气试验阳性, en: Rovsing sign}
  kind: sign
  zh: [结肠充气(试验|征), Rovsing征, 罗氏征]
  en: [Rovsing, Rovsing's]
psoas_sign:
  name: {zh: 腰大肌或闭孔内肌试验阳性, en: Psoas or obturator sign}
  kind: sign
  zh: [腰大肌(试验|征), 闭孔(内|)肌(试验|征)]
  en: [(psoas|obturator) (sign|test)]
courvoisier_sign:
  name: {zh: 无痛性胆囊肿大, en: Palpable non-tender gallbladder}
  kind: sign
  parents: [gallbladder_enlargement]
  zh: [(Courvoisier|库瓦西耶)征, (触及|扪及)~胆囊~无(压|触)痛]
  en: [Courvoisier, Courvoisier's, (nontender|non tender|painless)~gallbladder]
gallbladder_enlargement:
  name: {zh: 胆囊肿大, en: Distended gallbladder}
  kind: sign
  of: [gallbladder, enlargement]
  zh: [(触及|扪及)(肿大|肿大的|)胆囊, 胆囊(体积|明显|)(增大|胀大)]
  en: [(palpable|distended) gallbladder, gallbladder~(distended|distension)]
  zh_normal: [胆囊(肋下|)未(触|扪|)及]
liver_enlargement:
  name: {zh: 肝大, en: Hepatomegaly}
  kind: sign
  of: [liver, enlargement]
  zh: [肝(脏|)(于|在|)(右|)肋(缘|)下(约|可及|可触及|触及|)(1|2|3|4|5|6|7|8|1.5|2.5|3.5|一|二|两|三|四)(cm|厘米|指|横指|.0cm),
    肝(脏|)肋下可(触|)及, 肝(脏|)体积增大]
  en: [liver~below~costal margin, palpable liver, liver (edge |)(is |was |)palpable]
  zh_normal: [肝(脏|)(肋下|)未(触|扪|)及, 肝脾(肋下|肋缘下|)(均|)未(触|扪|)及, 肝脾不大, 肝不大, 肝脾未见(肿大|异常)]
  en_normal: [liver~not palpable, no organomegaly]
  hpo: HP:0002240
spleen_enlargement:
  name: {zh: 脾大, en: Splenomegaly}
  kind: sign
  of: [spleen, enlargement]
  zh: [脾(脏|)(于|在|)(左|)肋(缘|)下(约|可及|可触及|触及|)(1|2|3|4|5|6|7|8|1.5|2.5|3.5|一|二|两|三|四)(cm|厘米|指|横指|.0cm),
    脾(脏|)(肋下|侧位)可(触|)及, 脾(脏|)(体积增大|增厚)]
  en: [spleen~below~costal margin, palpable spleen, spleen (tip |)(is |was |)palpable]
  zh_normal: [脾(脏|)(肋下|)未(触|扪|)及, 肝脾(肋下|肋缘下|)(均|)未(触|扪|)及, 肝脾不大, 脾不大, 肝脾未见(肿大|异常)]
  en_normal: [spleen~not palpable, no organomegaly]
  hpo: HP:0001744
hepatosplenomegaly:
  name: {zh: 肝脾肿大, en: Hepatosplenomegaly}
  kind: sign
  parents: [liver_enlargement, spleen_enlargement]
  zh: [肝脾(均|轻度|明显|)(大|增大|肿大)]
  en: [enlarged liver and spleen, liver and spleen~enlarged]
  hpo: HP:0001433
massive_splenomegaly:
  name: {zh: 巨脾, en: Massive splenomegaly}
  kind: sign
  parents: [spleen_enlargement]
  zh: [脾(脏|)~(平脐|脐下|达脐|入盆腔), 脾(脏|)(重度|显著|极度)(肿大|增大)]
  en: [(marked|huge|gross) splenomegaly, (massively|markedly) enlarged spleen]
tender_liver:
  name: {zh: 肝脏触痛, en: Tender liver}
  kind: sign
  parents: [ruq_tenderness]
  zh: [肝(脏|)(有|)(触痛|压痛)]
  en: [tender (hepatomegaly|enlarged liver), liver~tender]
hard_nodular_liver:
  name: {zh: 肝质硬有结节, en: Hard nodular liver}
  kind: sign
  zh: [肝~质(地|)(坚硬|硬|偏硬), 肝~(表面不平|凹凸不平|表面结节|结节感)]
  en: [(hard|firm|irregular|craggy)~liver edge, (hard|craggy|knobbly)~liver, liver~(hard|craggy)]
cullen_sign:
  name: {zh: 脐周或胁腹瘀斑, en: Cullen or Grey Turner sign}
  kind: sign
  zh: [(Cullen|Grey-Turner|Grey Turner|卡伦|格雷特纳)(氏|)征, 脐周~(青紫|瘀斑|淤斑|蓝色)]
  en: [Cullen, Cullen's, Grey Turner, Grey Turner's, periumbilical (bruising|ecchymosis)]

# Liver disease
jaundice:
  name: {zh: 黄疸, en: Jaundice}
  kind: sign
  zh: [黄染, 黄胆, (皮肤|巩膜|眼睛|眼白|白眼球|全身|身目|眼珠)(及巩膜|巩膜|明显|轻度|都|)(发黄|变黄), (身|目|眼|肤)黄,
    身目(俱|)黄, 皮肤黄, 眼黄, 脸(和|、)眼睛(发|)黄, 小黄人]
  en: [jaundiced, icterus, icteric, (yellow|yellowish) (skin|eyes|sclera|sclerae|complexion),
    (yellow|yellowish) (tinge|tint|discolouration|colour|hue) (of|to|in) (skin|eyes|sclera|sclerae|whites),
    yellowing of (skin|eyes|sclera|sclerae|whites),
    (skin|eyes|sclera|sclerae) (is|are|was|were|look|appear|seem|turn|became|have turned|has turned|have gone|have become|has become) (slightly |more |)(yellow|yellowish),
    whites of eyes~yellow, (he|she|has|have|had) (turned|gone) yellow, (he|she) look yellow]
  en_normal: [anicteric, non icteric]
  hpo: HP:0000952
progressive_jaundice:
  name: {zh: 进行性黄疸, en: Deepening jaundice}
  kind: sign
  parents: [jaundice, progressive]
  zh: [(黄疸|黄染)~(进行性|逐渐|迅速|日渐)(加深|加重), 进行性(加重的|)(皮肤|皮肤巩膜|)黄染, (重度|深度)(黄染|黄疸)]
  en: [(progressive|worsening|deep|increasing) jaundice]
painless_jaundice:
  name: {zh: 无痛性黄疸, en: Painless jaundice}
  kind: sign
  parents: [jaundice, painless]
  zh: [无痛性(进行性|)(黄染|黄疸)]
  en: [painless~jaundice]
fluctuating_jaundice:
  name: {zh: 波动性黄疸, en: Fluctuating jaundice}
  kind: sign
  parents: [jaundice]
  zh: [(黄疸|黄染)~(波动|时轻时重|时深时浅), (间歇性|反复)黄疸]
  en: [(intermittent|recurrent|episodic) jaundice]
dark_urine:
  name: {zh: 尿色深黄, en: Dark urine}
  zh: [(尿|小便)(色|颜色|液|)(发黄|深黄|加深|变深|黄|深|变黄|很黄), (浓茶|深茶|豆油)(色|样), (尿|小便)~如(浓|)茶,
    尿~(像|如|似)(浓|红|)茶]
  en: [(dark|darker|tea coloured|dark yellow|dark coloured) urine, urine~(dark|darker), darkening of urine, choluria,
    urine~(like tea|colour of tea|like cola|brown)]
  hpo: HP:0040319
spider_naevi:
  name: {zh: 蜘蛛痣, en: Spider naevi}
  kind: sign
  zh: [蜘蛛状血管痣]
  en: [spider (naevus|nevus|nevi|angioma|angiomas|angiomata|telangiectasia)]
palmar_erythema: {name: {zh: 肝掌, en: Palmar erythema}, kind: sign, zh: [朱砂掌, 大小鱼际~红], en: [liver palms]}
hepatic_facies:
  name: {zh: 肝病面容, en: Facies of chronic liver disease}
  kind: sign
  zh: [面色(晦暗|灰暗|黧黑), 慢肝面容]
  en: [stigmata of (chronic |)liver disease]
abdominal_wall_veins:
  name: {zh: 腹壁静脉曲张, en: Dilated abdominal wall veins}
  kind: sign
  zh: [(腹壁|胸腹壁|脐周)(浅|浅表|)静脉(明显|)(曲张|显露|怒张|扩张), 海蛇头, 水母头]
  en: [caput medusae, (dilated|distended|prominent) (superficial |)abdominal (wall |)veins]
asterixis:
  name: {zh: 扑翼样震颤, en: Asterixis}
  kind: sign
  zh: [扑翼(样|状|性|)(震颤|振颤), 扑击样震颤]
  en: [flapping tremor, (liver|hepatic) flap]
  hpo: HP:0012164
fetor_hepaticus:
  name: {zh: 肝臭, en: Fetor hepaticus}
  kind: sign
  zh: [肝臭味]
  en: [foetor hepaticus, musty breath]
  hpo: HP:0032142
high_protein_meal:
  name: {zh: 高蛋白饮食后, en: After a high-protein meal}
  kind: exposure
  zh: [高蛋白(饮食|餐|食物), (进食|吃)~(大量|较多)(肉|蛋白|鸡蛋)]
  en: [high protein (diet|meal)]
hepatotoxic_drug:
  name: {zh: 服用可致肝损伤的药物, en: Use of a drug that can injure the liver}
  kind: exposure
  zh: [抗结核(药|治疗), 异烟肼, 利福平, 吡嗪酰胺, 雷公藤, 酮康唑]
  en: [isoniazid, rifampicin, rifampin, (weight loss|bodybuilding|dietary) supplement, anabolic steroid,
    green tea extract, ketoconazole]

# Hernias and wounds
reducible_lump:
  name: {zh: 可复性包块, en: Reducible lump}
  kind: sign
  zh: [可复性, (平卧|平躺|躺下|卧位)(后|时|休息后|)~(消失|回纳|还纳), 时(大时小|有时无的包块), 能(推|按|塞)回,
    可(以|自行|用手|)(回纳|还纳|推回), (手托|手推|手法)(回纳|还纳|复位后消失), (自己|自行)(能|会|)缩回]
  en: [reducible, (push|pushed) back in, (disappear|goes away|reduce|vanish)~(lying|lie down|supine),
    (go|goes|pop|slip) back (in|by itself|on own), push~back in]
irreducible_lump:
  name: {zh: 包块不能回纳, en: Irreducible lump}
  kind: sign
  zh: [(不能|无法|不可|难以|未能|不易)(自行|用手|)(回纳|还纳|推回), 难复性, (推|按|塞)不回, (包块|肿物|肿块)~嵌顿,
    (回|缩|收)不(去|回去)]
  en: [irreducible, non reducible, nonreducible,
    (cannot|can't|could not|unable to|no longer)~(reduced|pushed back|reducible),
    (will not|won't|would not|wouldn't|does not|doesn't) go back]
cough_impulse:
  name: {zh: 咳嗽冲击感, en: Cough impulse}
  kind: sign
  zh: [冲击感, (站立|咳嗽|用力|哭闹|增加腹压|腹压增加)(时|后)~(突出|增大|膨出), (一哭|一咳|一用力|一站)~(鼓|出来)]
  en: [expansile impulse, (bulge|lump|swelling)~(cough|straining|valsalva|standing|lifting)]
lump_enters_scrotum:
  name: {zh: 包块坠入阴囊, en: Lump descending into the scrotum}
  kind: sign
  parents: [groin_mass]
  zh: [(坠入|进入|降入|掉入|落入|突入)(左侧|右侧|同侧|)阴囊, 外环(口|)(扩大|增大|松弛), (压迫|压住|按压)内环]
  en: [(extend|descend) into scrotum, inguinoscrotal, (cannot|unable to) get above]
lump_below_inguinal_ligament:
  name: {zh: 腹股沟韧带下方包块, en: Lump below the inguinal ligament}
  kind: sign
  parents: [groin_mass]
  zh: [腹股沟韧带下, 卵圆窝~(包块|肿块|肿物|突起), 腹股沟下方]
  en: [below~inguinal ligament, (below and lateral|inferolateral|lateral and inferior) to pubic tubercle, femoral canal]
umbilical_bulge:
  name: {zh: 脐部突出, en: Bulging navel}
  kind: sign
  parents: [umbilicus_mass]
  zh: [(脐|脐部|肚脐)~(突出|膨出|凸出|鼓起|外凸), 脐环(扩大|增大|缺损)]
  en: [(protruding|bulging|everted) (umbilicus|navel|belly button),
    (bulge|protrusion|swelling) (at|of|around) (umbilicus|navel|belly button)]
incisional_bulge:
  name: {zh: 切口处包块, en: Bulge at an abdominal scar}
  kind: sign
  parents: [abdomen_mass]
  zh: [(切口|瘢痕|疤痕|刀口)(处|下方|部位|旁|区)~(包块|肿物|膨出|突出|肿块)]
  en: [(bulge|swelling|lump)~(surgical scar|incision|laparotomy scar)]
abdominal_wall_defect:
  name: {zh: 腹壁缺损, en: Abdominal wall defect}
  kind: sign
  zh: [疝环, 疝囊, 疝内容物, 筋膜缺损]
  en: [fascial defect, hernia (sac|defect), hernial orifice]
  hpo: HP:0010866
inflamed_incision:
  name: {zh: 切口红肿疼痛, en: Inflamed surgical wound}
  kind: sign
  zh: [(切口|刀口|术口)~(红肿|发红|压痛|疼痛加重|跳痛|硬结)]
  en: [(incision|surgical wound|surgical site)~(red|erythema|erythematous|swollen|tender|indurated),
    (redness|erythema)~(incision|surgical wound|surgical site)]
incision_discharge:
  name: {zh: 切口渗液流脓, en: Discharge from a surgical wound}
  kind: sign
  zh: [(切口|刀口|术口)~(流脓|脓性|渗液|溢液|脓液|裂开|波动感)]
  en: [(incision|surgical wound|surgical site)~(pus|purulent|drainage|discharge),
    (pus|drainage|discharge)~(incision|surgical wound), wound dehiscence]
enteric_drainage:
  name: {zh: 引流出消化液或粪样液, en: Enteric content in a drain or wound}
  kind: sign
  en: [(faeculent|feculent|enteric|turbid|bilious) (drainage|drain output|content|effluent)]
  zh: [(引流|引出|切口)~(粪样|粪水|肠液|肠内容物|浑浊|混浊|食物残渣|粪渣)]
recent_abdominal_operation:
  name: {zh: 近期腹部手术, en: Recent abdominal operation}
  kind: exposure
  parents: [previous_abdominal_surgery]
  en: [(days|day) after~(colectomy|laparotomy|resection|appendectomy|gastrectomy|anastomosis|cholecystectomy),
    (days|day) (after|following|since)~(abdominal surgery|bowel surgery|hemicolectomy|sigmoidectomy|hernia repair)]
  zh: [(胃|肠|胆|阑尾|胰|肝|脾|腹)~术后(第|)~(天|日), (吻合|剖腹探查)术后(第|)~(天|日), (直肠|结肠|胃)癌~术后第]
seat_belt_sign:
  name: {zh: 腹壁安全带或车把印痕, en: Seat-belt or handlebar mark}
  kind: sign
  parents: [abdomen_injury]
  zh: [安全带(征|印|勒痕), (车把|方向盘)~(撞|顶|挤)]
  en: [seat belt (sign|bruising|mark), seatbelt sign, handlebar]

# Abdominal wall and rarer hernias
carnett_sign:
  name: {zh: 腹肌收缩时压痛加重, en: Tenderness worse on tensing the abdominal wall}
  kind: sign
  zh: [Carnett征, (抬头|仰卧起坐|收腹)(时|)~(痛加重|压痛加重|更痛)]
  en: [Carnett, Carnett's, (worse|increase)~(tensing|sit up|head lift)]
howship_romberg_sign:
  name: {zh: 闭孔神经受压征, en: Howship-Romberg sign}
  kind: sign
  zh: [Howship-Romberg征, 大腿内侧~(放射痛|刺痛), 闭孔(处|区|管)~(肠管|包块|疝入)]
  en: [Howship Romberg, pain~(inner|medial) thigh~knee, bowel~obturator (canal|foramen)]
wound_burst:
  name: {zh: 切口全层裂开, en: Abdominal wound gives way}
  kind: sign
  zh: [切口~(淡红色液体|崩裂|崩开), (肠管|网膜)~(自|从)切口, 缝线(崩|断)(裂|开)]
  en: [evisceration, (salmon|pink|serosanguineous)~(fluid|drainage)~(wound|incision), wound~(gave way|burst)]
bile_in_drain:
  name: {zh: 引流或穿刺见胆汁, en: Bile in a drain or tap}
  kind: sign
  zh: [(引流|引出)~(金黄色|黄绿色|墨绿色)(液|胆汁), (引流|引出)~胆汁样]
  en: [bile~drain, biloma]
